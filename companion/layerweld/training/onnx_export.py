"""A torch network as the bytes of an ONNX file."""

import logging
import warnings
from typing import Any

import torch


def as_onnx(network: torch.nn.Module, example: object, **options: Any) -> bytes:
    """`example` is its one argument, and `options` are those of `torch.onnx.export`."""
    logging.getLogger("torch.onnx").setLevel(logging.ERROR)
    with warnings.catch_warnings(action="ignore"):
        # A dict at the end is taken for keyword arguments, so an empty one follows.
        program = torch.onnx.export(network.cpu().eval(), (example, {}), verbose=False, **options)
    assert program
    model = program.model_proto
    for node in model.graph.node:
        del node.metadata_props[:]  # Stack traces, with the paths of whoever trained it.
    return bytes(model.SerializeToString())
