"""The third-party scripts that the site serves itself."""

from importlib import resources

from docsite.publish import npm

_FROM_NPM = {
    "plotly.js": "plotly.js-cartesian-dist-min/plotly-cartesian.min.js",
    "lunr.js": "lunr/lunr.min.js",
}


def files() -> dict[str, bytes]:
    modules = npm.modules()
    if not modules:
        whole = resources.files("plotly") / "package_data/plotly.min.js"
        return {"assets/vendor/plotly.js": whole.read_bytes()}
    return {
        f"assets/vendor/{name}": (modules / path).read_bytes() for name, path in _FROM_NPM.items()
    }
