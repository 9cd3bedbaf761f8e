"""Fingers and the mouse on a figure, in the units of its picture."""

import numpy as np

WIDTH = 360


def show(page, figure_id):
    figure = page.locator(f"figure#{figure_id}.live")
    figure.evaluate("(figure) => figure.scrollIntoView({ block: 'center' })")
    return figure


def spot(figure, x, y):
    box = figure.locator(".drawing").bounding_box()
    return {"x": box["x"] + x * box["width"] / WIDTH, "y": box["y"] + y * box["width"] / WIDTH}


def swipe(figure, start, end):
    touch = figure.page.context.new_cdp_session(figure.page)
    first, *rest = [spot(figure, x, y) for x, y in np.linspace(start, end, 6)]
    touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [first]})
    for point in rest:
        touch.send("Input.dispatchTouchEvent", {"type": "touchMove", "touchPoints": [point]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def drag(figure, start, end):
    mouse = figure.page.mouse
    mouse.move(**spot(figure, *start))
    mouse.down()
    mouse.move(**spot(figure, *end), steps=3)
    mouse.up()
