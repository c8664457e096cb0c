from matplotlib.figure import Figure

from sitegen.running.pickling import pickled, unpickled


def test_a_restored_figures_parts_are_filed_under_their_new_addresses():
    """Under an old one, a part can be displaced by chance, and its legend is then drawn askew."""
    figure = Figure()
    figure.subplots().plot([1, 2], label="Line")
    figure.legend()
    restored = unpickled(pickled(figure))
    for name in ("bbox", "transFigure", "dpi_scale_trans"):
        before, after = (getattr(one, name)._parents for one in (figure, restored))
        assert len(after) == len(before) > 0
        assert list(after) == [id(parent()) for parent in after.values()]
