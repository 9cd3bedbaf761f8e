"""Starts Firefox and WebKit. Selenium drives them, as it takes builds that a registry serves."""

import contextlib
import os
import subprocess

from selenium import webdriver

from tests import programs


@contextlib.contextmanager
def firefox():
    programs.obtain("firefox")
    options = webdriver.FirefoxOptions()
    options.binary_location = str((programs.BIN / "firefox").resolve())
    options.add_argument("--headless")
    service = webdriver.FirefoxService(str(programs.BIN / "geckodriver"))
    with webdriver.Firefox(options, service) as driver:
        yield driver


@contextlib.contextmanager
def _screen():
    """Yields the name of a virtual display, which Xvfb prints once it is ready."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1400x1100x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


@contextlib.contextmanager
def webkit():
    """WebKitGTK, which shares Safari's engine and has no headless mode."""
    programs.obtain("webkit")
    with _screen() as display:
        env = {**os.environ, "DISPLAY": display, "GDK_BACKEND": "x11"}
        env["WEBKIT_DISABLE_COMPOSITING_MODE"] = "1"  # with no GPU, it would slow every frame
        env["WEBKIT_SKIA_ENABLE_CPU_RENDERING"] = "1"
        service = webdriver.WebKitGTKService(env=env)
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
            yield driver
