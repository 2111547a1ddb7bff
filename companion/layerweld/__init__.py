"""Layerweld groups the loose layers that make one picture."""

import os

__version__ = "0.3.0"

# onnxruntime starts reporting to its makers as it is imported, before any call could stop it.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
