"""The process in which Python programs run. It speaks the protocol of docs/programs.md on its standard streams."""

from __future__ import annotations

import collections
import contextlib
import enum
import faulthandler
import gc
import importlib.machinery
import io
import itertools
import json
import linecache
import numbers
import os
import sys
import threading
import time
import traceback
import types
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NoReturn

HEARTBEAT_SECONDS = 0.5
LONGEST_PRINT = 4096
MOST_FIELDS = 40
MOST_ITEMS = 6
DEEPEST_FIELD = 2
LONGEST_FIELD = 200
DEEPEST_LIST = 8
SEQUENCES = (list, tuple, set, frozenset, collections.deque)


class Program:
    """A program's files, imported from memory. A new one starts all its modules afresh."""

    def __init__(self, main: str, folder: str, files: dict[str, str]) -> None:
        self.main = main
        self.files = files
        self.paths = {name: os.path.normpath(os.path.join(folder, name)) for name in files}
        self.names = {path: name for name, path in self.paths.items()}
        self.modules: list[str] = []
        self.kind: type | None = None

    def find_spec(self, name: str, path: object = None, target: object = None) -> Any:
        stem = name.replace(".", "/")
        is_package = any(file.startswith(stem + "/") for file in self.files)
        if not is_package and (stem + ".py" not in self.files or stem + ".py" == self.main):
            return None
        loader: Any = self
        return importlib.machinery.ModuleSpec(name, loader, is_package=is_package)

    def create_module(self, spec: object) -> None:
        return None

    def exec_module(self, module: types.ModuleType) -> None:
        stem = module.__name__.replace(".", "/")
        self.run(stem + ("/__init__.py" if hasattr(module, "__path__") else ".py"), module)

    def run(self, file: str, module: types.ModuleType) -> None:
        self.modules.append(module.__name__)
        if file in self.files:
            text, path = self.files[file], self.paths[file]
            module.__file__ = path
            linecache.cache[path] = (len(text), None, text.splitlines(True), path)
            exec(compile(text, path, "exec", dont_inherit=True), vars(module))

    def new_mind(self, base: type) -> Any:
        if self.kind is None:
            stem = self.main[: -len(".py")]
            is_taken = stem in sys.modules or stem in getattr(sys, "stdlib_module_names", ())
            module = types.ModuleType("_mind" if is_taken else stem)
            sys.modules[module.__name__] = module
            self.run(self.main, module)
            self.kind = choose_mind(module, stem, base)
        return self.kind()

    def unload(self) -> None:
        for name in self.modules:
            sys.modules.pop(name, None)

    def place_in(self, frames: Iterable[tuple[types.FrameType, int]]) -> tuple[int, str]:
        """The first of the student's lines."""
        for frame, line in frames:
            if frame.f_code.co_filename in self.names:
                return line or 0, self.names[frame.f_code.co_filename]
        return 0, self.main

    def running_line(self) -> int:
        """The line of the main file from which this thread has come here, or 0."""
        path = self.paths.get(self.main)
        frame: types.FrameType | None = sys._getframe()
        while frame is not None and frame.f_code.co_filename != path:
            frame = frame.f_back
        return 0 if frame is None else frame.f_lineno or 0


class UnusableError(Exception):
    """A file that runs, but holds no one mind."""


def choose_mind(module: types.ModuleType, stem: str, base: type) -> type:
    """Of several minds in the file, the one that is named after it, or else the one that stands out."""
    classes = dict.fromkeys(value for value in vars(module).values() if isinstance(value, type))
    minds = [kind for kind in classes if getattr(kind, "think", None) not in (None, vars(base)["think"])]
    merits: list[Any] = [
        lambda kind: issubclass(kind, base),
        lambda kind: kind.__module__ == module.__name__,
        lambda kind: not getattr(kind, "__abstractmethods__", None),
        lambda kind: kind.__name__.lower() == stem.lower().replace("_", "").replace("-", ""),
        lambda kind: not any(other is not kind and issubclass(other, kind) for other in classes),
    ]
    for merit in merits:
        minds = [kind for kind in minds if merit(kind)] or minds
    if not minds:
        raise UnusableError("no class in it is a Mind with a think method")
    if len(minds) > 1:
        names = " and ".join(kind.__name__ for kind in minds)
        raise UnusableError(f"{names} are each a Mind: name the file after the one to use")
    return minds[0]


class Values:
    """Turns values into JSON and back, and into the short texts that the window shows."""

    def __init__(self, api: Any, ask: Any) -> None:
        self.api = api
        self.ask = ask
        self.things: dict[int, Any] = {}
        self.record_names = {kind: name for name, kind in api._RECORDS.items()}

    def thing(self, number: int) -> Any:
        if number not in self.things:
            self.things[number] = self.api.Thing(number, self.ask)
        return self.things[number]

    def me(self, number: int) -> Any:
        if type(self.things.get(number)) is not self.api.Self:
            self.things[number] = self.api.Self(number, self.ask)
        return self.things[number]

    def decode(self, tagged: dict[str, list[Any]]) -> Any:
        ((name, parts),) = tagged.items()
        return self.thing(parts[0]) if name == "Thing" else self.api._RECORDS[name](*parts)

    def encode(self, value: Any, depth: int = 0) -> Any:
        if value is None or type(value) in (bool, int, float, str):
            return value
        if isinstance(value, self.api.Thing):
            return {"Thing": [value.id()]}
        for kind in type(value).__mro__:
            if kind in self.record_names:
                parts = [getattr(value, name) for name in kind.__annotations__ if not name.isupper()]
                return {self.record_names[kind]: [self.encode(part, depth + 1) for part in parts]}
        if isinstance(value, enum.Enum):
            return value.name
        if isinstance(value, numbers.Real):
            return int(value) if isinstance(value, numbers.Integral) else float(value)
        if isinstance(value, Iterable) and not isinstance(value, (str, Mapping)) and depth < DEEPEST_LIST:
            return [self.encode(item, depth + 1) for item in value]
        if isinstance(value, types.MethodType) and isinstance(value.__self__, (self.api.Thing, self.api.Point)):
            raise TypeError(f"{value.__name__} is a call, so it needs brackets: {value.__name__}()")
        return self.text(value) if " at 0x" in str(value) else str(value)

    def fields(self, mind: object) -> dict[str, str]:
        """A mind's attributes, and its class's variables. None of the student's code runs."""
        found = dict(attributes(mind))
        for kind in type(mind).__mro__:
            for name, value in vars(kind).items():
                is_variable = name[0] != "_" and not name.isupper()
                if is_variable and not callable(value) and not hasattr(type(value), "__get__"):
                    found.setdefault(name, value)
        shown = itertools.islice(found.items(), MOST_FIELDS)
        return {str(name): shortened(self.text(value)) for name, value in shown}

    def text(self, value: Any, depth: int = 0) -> str:
        kind = type(value)
        if kind is str:
            return f'"{shortened(value)}"'
        if value is None or kind in (bool, float) or (kind is int and value.bit_length() < 600):
            return repr(value)
        if kind is self.api.Point and {type(value.x), type(value.y)} <= {int, float}:
            return f"({round(value.x, 2)}, {round(value.y, 2)})"
        if kind is self.api.Outcome:
            return "ok" if value.ok else str(value.reason)
        if kind in (self.api.Thing, self.api.Self):
            return repr(value)
        if issubclass(kind, enum.Enum):
            return str(value._name_)
        if issubclass(kind, dict):
            pairs = (f"{self.text(key, depth + 1)}: {self.text(item, depth + 1)}" for key, item in dict.items(value))
            return listed(pairs, dict.__len__(value), depth)
        plain: Any = next((each for each in SEQUENCES if issubclass(kind, each)), None)
        if plain is not None:
            return listed((self.text(item, depth + 1) for item in plain.__iter__(value)), plain.__len__(value), depth)
        if kind in (types.FunctionType, types.MethodType):
            return str(value.__name__)
        inner = itertools.islice(attributes(value), MOST_ITEMS if depth < DEEPEST_FIELD else 0)
        parts = ", ".join(f"{name}={self.text(part, depth + 1)}" for name, part in inner)
        return f"{kind.__name__}({parts})" if parts else kind.__name__


def attributes(owner: object) -> Iterator[tuple[str, object]]:
    with contextlib.suppress(AttributeError):
        yield from list(object.__getattribute__(owner, "__dict__").items())
    for kind in type(owner).__mro__:
        for name, slot in vars(kind).items() if "__slots__" in vars(kind) else ():
            if isinstance(slot, types.MemberDescriptorType):
                with contextlib.suppress(AttributeError):
                    yield name, slot.__get__(owner)


def listed(texts: Iterator[str], size: int, depth: int) -> str:
    try:
        shown = list(itertools.islice(texts, MOST_ITEMS if depth < DEEPEST_FIELD else 0))
    except RuntimeError:  # Another thread has changed it.
        return "?"
    return "[" + ", ".join(shown + ([f"… {size} in all"] if len(shown) < size else [])) + "]"


def shortened(text: str) -> str:
    return text[:LONGEST_FIELD] + "…" if len(text) > LONGEST_FIELD else text


class Prints(io.RawIOBase):
    """Sends what is printed, a line at a time."""

    def __init__(self, child: Child) -> None:
        self.child = child
        self.rest = b""

    def writable(self) -> bool:
        return True

    def close(self) -> None:
        """It outlasts each program's sys.stdout."""

    def write(self, data: Any) -> int:
        *lines, self.rest = (self.rest + bytes(data)).split(b"\n")
        if len(self.rest) > LONGEST_PRINT:
            lines.append(self.rest)
            self.rest = b""
        for line in lines:
            text = line.decode(errors="replace").rstrip("\r")
            for start in range(0, len(text) or 1, LONGEST_PRINT):
                self.child.send("print", self.child.program.running_line(), text[start : start + LONGEST_PRINT])
        return len(data)

    def end_line(self) -> None:
        if self.rest:
            self.write(b"\n")


class Child:
    def __init__(self, package: dict[str, str], settings: dict[str, int]) -> None:
        self.settings = settings
        self.input = os.fdopen(os.dup(0), "rb")
        self.output = os.fdopen(os.dup(1), "wb")
        # The program must not be able to read or write the protocol's streams by accident.
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)
        self.api = types.ModuleType("ticscope")
        sys.modules["ticscope"] = self.api
        exec(compile(package["ticscope/__init__.py"], "<ticscope>", "exec"), vars(self.api))
        self.values = Values(self.api, self.ask)
        self.decoder = json.JSONDecoder(object_hook=self.values.decode)
        self.program = Program("", "", {})
        self.prints = Prints(self)
        self.minds: dict[int, Any] = {}
        self.thinker = 0
        self.shown: dict[str, str] | None = None
        self.calling = threading.RLock()
        self.reserve = bytearray(4 << 20)  # Let go when memory runs out, to leave room for saying so.

    def serve(self) -> NoReturn:
        end_with_parent()
        if self.settings["port"]:
            await_debugger(self.settings["port"])
        threading.Thread(target=self.beat, args=(threading.get_ident(),), daemon=True).start()
        if not self.settings["port"]:
            limit_memory(self.settings["megabytes"])
        threading.excepthook = lambda failure: self.fail(failure.exc_value or RuntimeError())
        own_threads = threading.active_count()
        self.send("ready", self.settings["protocol"])
        while True:
            order = json.loads(self.receive())
            if order[0] == "load":
                self.load(Program(*order[1:]))
            else:
                self.think(*order[1:])
                self.send("done", threading.active_count() <= own_threads)

    def load(self, program: Program) -> None:
        self.program.unload()
        self.minds.clear()
        self.values.things.clear()
        finders: list[Any] = [program, *(finder for finder in sys.meta_path if not isinstance(finder, Program))]
        sys.meta_path[:] = finders
        self.program = program
        gc.collect()
        sys.setrecursionlimit(3000)
        sys.stdin = io.StringIO()
        stream: Any = self.prints
        sys.stdout = sys.stderr = io.TextIOWrapper(stream, "utf-8", "replace", "\n", write_through=True)

    def think(self, number: int, forgotten: list[int], shows_fields: bool) -> None:
        for gone in forgotten:
            self.minds.pop(gone, None)
        self.shown = {} if shows_fields else None
        self.thinker = number
        try:
            if number not in self.minds:
                self.minds[number] = self.program.new_mind(self.api.Mind)
            result = self.minds[number].think(self.values.me(number))
            if isinstance(result, (types.GeneratorType, types.CoroutineType)):
                raise UnusableError("think must do its work and return, so it cannot yield or be async")
            self.prints.end_line()
            with self.calling:
                self.show_fields()
                self.thinker = 0
        except BaseException as failure:
            self.fail(failure)

    def ask(self, about: int, call: str, arguments: Iterable[object]) -> Any:
        with self.calling:
            if not self.thinker:
                raise RuntimeError("a call was made while no monster was thinking")
            if about != self.thinker and snake_case(call) not in vars(self.api.Thing):
                raise RuntimeError(f"{snake_case(call)} was called on another monster's 'me'")
            encoded = [self.values.encode(argument) for argument in arguments]
            self.show_fields()
            self.send("call", self.program.running_line(), call, 0 if about == self.thinker else about, encoded)
            return self.decoder.decode(self.receive())[0]

    def show_fields(self) -> None:
        if self.shown is not None and self.thinker in self.minds:
            now = self.values.fields(self.minds[self.thinker])
            if now != self.shown:
                changed = {name: text for name, text in now.items() if self.shown.get(name) != text}
                self.send("fields", {**changed, **{name: "" for name in self.shown if name not in now}})
                self.shown = now

    def beat(self, main_thread: int) -> None:
        """Says where a long turn has got to. Writing is also how a child that spins finds that its parent has gone."""
        while True:
            with contextlib.suppress(MemoryError):
                time.sleep(HEARTBEAT_SECONDS)
                if self.thinker:
                    self.send("at", *self.program.place_in(traceback.walk_stack(sys._current_frames()[main_thread])))
                if sys.platform != "linux" and not self.settings["port"]:
                    # One long sum can keep this thread from running, and this timer then ends the process.
                    faulthandler.dump_traceback_later(2 * self.settings["seconds"], exit=True, file=2)

    def fail(self, failure: BaseException) -> NoReturn:
        self.reserve.clear()
        line, file = self.program.place_in(reversed(list(traceback.walk_tb(failure.__traceback__))))
        if isinstance(failure, SyntaxError) and failure.filename in self.program.names:
            line, file = failure.lineno or 0, self.program.names[failure.filename]
            cause = f"it does not compile: {type(failure).__name__}: {failure.msg}"
        elif isinstance(failure, MemoryError):
            cause = "the program has used too much memory (MemoryError)"
        elif isinstance(failure, SystemExit):
            cause = "the program called exit, where think should return"
        elif isinstance(failure, UnusableError):
            cause = str(failure)
        else:
            cause = f"{type(failure).__name__}: {failure}".removesuffix(": ")
        self.prints.end_line()
        self.send("fault", line, file, cause)
        os._exit(1)

    def send(self, *items: object) -> None:
        try:
            self.output.write(json.dumps(items).encode() + b"\n")
            self.output.flush()
        except OSError:
            os._exit(0)

    def receive(self) -> str:
        return self.input.readline().decode() or os._exit(0)


def snake_case(name: str) -> str:
    return "".join("_" + letter.lower() if letter.isupper() else letter for letter in name)


def end_with_parent() -> None:
    if sys.platform == "linux":
        with contextlib.suppress(ImportError, OSError, AttributeError):
            import ctypes

            set_parent_death_signal, kill = 1, 9
            ctypes.CDLL(None).prctl(set_parent_death_signal, kill)


def limit_memory(megabytes: int) -> None:
    """Only Linux holds a process to this."""
    with contextlib.suppress(ImportError, OSError, ValueError):
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (megabytes << 20, megabytes << 20))


def await_debugger(port: int) -> None:
    try:
        debugpy = importlib.import_module("debugpy")
    except ImportError:
        sys.exit("debugging Python needs the debugpy package: pip install debugpy")
    debugpy.listen(("127.0.0.1", port))
    debugpy.wait_for_client()


Child(*globals()["GIVEN"][1:]).serve()
