"""The Python side of the widgets: settings in, plain records out."""

from site_demos.bridge.controls import SEED, Inactive, controls, declare
from site_demos.bridge.demo import Demo, EngineDemo, GeneratorDemo, RunningDemo, action
from site_demos.bridge.files import ReaderFile, declare_file
from site_demos.bridge.records import Gapped, Matrix, Pairs, Record, Vector, thin
from site_demos.bridge.scripts import Made
from site_demos.bridge.sessions import handle

__all__ = [
    "SEED",
    "Demo",
    "EngineDemo",
    "Gapped",
    "GeneratorDemo",
    "Inactive",
    "Made",
    "Matrix",
    "Pairs",
    "ReaderFile",
    "Record",
    "RunningDemo",
    "Vector",
    "action",
    "controls",
    "declare",
    "declare_file",
    "handle",
    "thin",
]
