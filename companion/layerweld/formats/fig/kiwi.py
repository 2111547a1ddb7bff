"""Kiwi, Figma's binary encoding. Each file carries its own schema, so fields are known by name."""

from collections.abc import Callable, Mapping
from functools import partial
from operator import length_hint
from typing import Any, NamedTuple

from layerweld import limits

_ENUM, _STRUCT = 0, 1
_BYTE = -2  # Built-in types have negative numbers.
# What a float's mantissa is multiplied by, for each exponent and sign. The last stands for NaN and infinity.
_SCALES = [(2.0 ** (exponent - 150), -(2.0 ** (exponent - 150))) for exponent in range(255)] + [(0.0, 0.0)]

_Read = Callable[[], Any]
Finishers = Mapping[str, Callable[[dict[str, Any]], object]]
"""By type name, what to make of a record in place of the dict of its fields."""


class KiwiError(ValueError):
    pass


class _Field(NamedTuple):
    name: str
    type: int
    is_array: bool
    number: int


class _Definition(NamedTuple):
    name: str
    kind: int
    fields: list[_Field]


def decode(schema: bytes, data: bytes, root: str, finishers: Finishers) -> Any:
    """Enums become their names, and records dicts. Numbers that are not finite become zero."""
    try:
        definitions = _read_schema(_Stream(schema))
        root_type = [definition.name for definition in definitions].index(root)
        return _Decoder(definitions, _Stream(data), finishers).reader(root_type)()
    except StopIteration:
        raise KiwiError("it ends early") from None
    except (LookupError, RecursionError):
        raise KiwiError("it does not follow its own schema") from None


class _Stream:
    def __init__(self, data: bytes) -> None:
        self._data = data
        self._bytes: Any = iter(data)  # Quicker than an offset for single bytes, which most values are.
        self.byte = self._bytes.__next__

    def boolean(self) -> bool:
        return self.byte() != 0

    def unsigned(self, last_shift: int = 28) -> int:
        number = byte = self.byte()
        if byte < 0x80:
            return byte
        number &= 0x7F
        for shift in range(7, last_shift + 1, 7):
            byte = self.byte()
            number |= (byte if shift == 56 else byte & 0x7F) << shift  # A ninth byte has no flag.
            if byte < 0x80:
                break
        return number

    def signed(self, last_shift: int = 28) -> int:
        number = self.unsigned(last_shift)
        return ~(number >> 1) if number & 1 else number >> 1

    def real(self) -> float:
        """The exponent comes first, so that zero takes one byte."""
        byte = self.byte
        exponent = byte()
        if not exponent:
            return 0.0
        rest = byte() | byte() << 8 | byte() << 16
        return (rest >> 1 | 0x800000) * _SCALES[exponent][rest & 1]

    def string(self) -> str:
        return bytes(iter(self.byte, 0)).decode(errors="replace")

    def byte_array(self) -> bytes:
        size = self.unsigned()
        start = len(self._data) - length_hint(self._bytes)
        self._bytes.__setstate__(start + size)
        return self._data[start : start + size]

    def array(self, read: _Read) -> list[Any]:
        count = self.unsigned()
        if count > limits.MAX_FILE_LAYERS:
            raise KiwiError(f"it lists {count:,} items; the limit is {limits.MAX_FILE_LAYERS:,}")
        return [read() for _ in range(count)]


def _read_schema(stream: _Stream) -> list[_Definition]:
    def field() -> _Field:
        return _Field(stream.string(), stream.signed(), stream.boolean(), stream.unsigned())

    return stream.array(lambda: _Definition(stream.string(), stream.byte(), stream.array(field)))


class _Decoder:
    """Makes one function for each type that is met, which reads the next value of that type."""

    def __init__(self, definitions: list[_Definition], stream: _Stream, finishers: Finishers) -> None:
        self._definitions = definitions
        self._stream = stream
        self._finishers = finishers
        built_in: list[_Read] = [stream.boolean, stream.byte, stream.signed, stream.unsigned, stream.real]
        built_in += [stream.string, partial(stream.signed, 56), partial(stream.unsigned, 56)]
        self._readers = {~index: read for index, read in enumerate(built_in)}

    def reader(self, type_: int) -> _Read:
        if type_ not in self._readers:
            definition = self._definitions[type_]
            read = {_ENUM: self._enum, _STRUCT: self._struct}.get(definition.kind, self._message)(definition)
            finish = self._finishers.get(definition.name)
            self._readers[type_] = (lambda: finish(read())) if finish else read
        return self._readers[type_]

    def _field_reader(self, field: _Field) -> _Read:
        if not field.is_array:
            return self.reader(field.type)
        if field.type == _BYTE:
            return self._stream.byte_array
        return partial(self._stream.array, self.reader(field.type))

    def _enum(self, definition: _Definition) -> _Read:
        names, unsigned = {field.number: field.name for field in definition.fields}, self._stream.unsigned
        return lambda: names[unsigned()]

    def _struct(self, definition: _Definition) -> _Read:
        if not definition.fields:  # It would take no bytes, so a few could stand for any number of them.
            raise KiwiError(f"its type {definition.name!r} is empty")
        fields = [(field.name, self._field_reader(field)) for field in definition.fields]

        def read_struct() -> dict[str, Any]:
            record = {}
            for name, read in fields:  # A comprehension is a call of its own before Python 3.12.
                record[name] = read()
            return record

        return read_struct

    def _message(self, definition: _Definition) -> _Read:
        declared = {field.number: field for field in definition.fields}
        byte, unsigned = self._stream.byte, self._stream.unsigned
        met: dict[int, tuple[str, _Read]] = {}  # Filled on demand, since a message may hold its own type.

        def read_message() -> dict[str, Any]:
            record = {}
            while number := byte():
                if number >= 0x80:
                    number = number & 0x7F | unsigned() << 7
                try:
                    name, read = met[number]
                except KeyError:
                    name, read = met[number] = declared[number].name, self._field_reader(declared[number])
                record[name] = read()
            return record

        return read_message
