"""Runs our ONNX networks, on a GPU where one is installed and worth using."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from layerweld.errors import LayerweldError

if TYPE_CHECKING:
    from numpy.typing import NDArray

Device = Literal["auto", "cpu", "gpu"]

_CPU = "CPUExecutionProvider"
_GPUS = ("CUDAExecutionProvider", "DmlExecutionProvider", "CoreMLExecutionProvider")

# Below this size a network is done on the CPU before a GPU provider has started up.
_GPU_WORTHY_BYTES = 20_000_000


class Network:
    """Safe to call from several threads."""

    def __init__(self, path: Path, device: Device = "auto", threads: int = 0) -> None:
        """Zero `threads` stands for one on each core."""
        import onnxruntime

        gpus = [name for name in _GPUS if name in onnxruntime.get_available_providers()]
        options = onnxruntime.SessionOptions()
        options.log_severity_level = 3
        options.enable_cpu_mem_arena = False  # An arena would keep the memory of the largest request.
        options.enable_mem_pattern = False  # It asks for all of a run's memory at once, which is slower.
        options.intra_op_num_threads = threads
        # Threads that spin between operators are several times slower once the design app holds a core.
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        onnxruntime.disable_telemetry_events()  # For Windows' tracing, which ignores ORT_DISABLE_TELEMETRY.
        try:
            on_gpu = device == "gpu" or (device == "auto" and path.stat().st_size > _GPU_WORTHY_BYTES)
            self._session = onnxruntime.InferenceSession(path, options, [*gpus, _CPU] if on_gpu else [_CPU])
        except Exception as error:  # onnxruntime's errors share no narrower base class.
            raise LayerweldError(f"{path}: missing or not a usable ONNX model") from error
        self.provider: str = self._session.get_providers()[0]
        if device == "gpu" and self.provider == _CPU:
            raise LayerweldError(
                "No GPU provider is working. Use --device cpu, or replace onnxruntime with "
                "onnxruntime-gpu (NVIDIA) or onnxruntime-directml (Windows)."
            )
        self.uses_one_core = threads == 1 and self.provider == _CPU
        self._input_names = [argument.name for argument in self._session.get_inputs()]

    def run(self, inputs: Mapping[str, NDArray[Any]], outputs: Sequence[str]) -> Sequence[NDArray[Any]]:
        """Inputs that the network has no use for are left out."""
        return list(self._session.run(outputs, {name: inputs[name] for name in self._input_names}))
