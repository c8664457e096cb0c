"""Inside a worker: a figure as bytes, to be laid out later in each locale."""

import io
import pickle
import zlib
from typing import Any

import cloudpickle
from matplotlib.figure import Figure
from matplotlib.transforms import TransformNode


def _restore(node: TransformNode, state: dict[str, Any]) -> None:
    """Matplotlib files a transform's dependants under their addresses, and restores the old ones.

    A new dependant at such an address would displace one, which then misses every later move.
    """
    parents = {id(parent): parent for parent in state["_parents"].values()}
    node.__setstate__(state | {"_parents": parents})  # type: ignore[attr-defined]


class _Pickler(cloudpickle.Pickler):
    def reducer_override(self, item: object) -> Any:
        if isinstance(item, TransformNode):
            return *item.__reduce_ex__(pickle.HIGHEST_PROTOCOL)[:3], None, None, _restore
        return super().reducer_override(item)


def pickled(figure: Figure) -> bytes:
    written = io.BytesIO()
    _Pickler(written).dump(figure)
    return zlib.compress(written.getvalue(), 1)


def unpickled(content: bytes) -> Figure:
    figure: Figure = pickle.loads(zlib.decompress(content))
    return figure
