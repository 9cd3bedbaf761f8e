"""The third-party scripts that the site serves itself."""

from importlib import resources

from docsite.publish import npm


def files() -> dict[str, bytes]:
    modules = npm.modules()
    plotly = (
        modules / "plotly.js-cartesian-dist-min/plotly-cartesian.min.js"
        if modules
        else resources.files("plotly") / "package_data/plotly.min.js"
    )
    lunr = resources.files("mkdocs") / "contrib/search/templates/search/lunr.js"
    return {
        "assets/vendor/plotly.js": plotly.read_bytes(),
        "assets/vendor/lunr.js": lunr.read_bytes(),
    }
