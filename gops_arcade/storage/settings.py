"""The player's options, and their file format."""

from dataclasses import asdict, dataclass, field, fields

from gops_arcade.formats import Format, Json, expect

SPEEDS = ("relaxed", "normal", "fast", "instant")
VOLUMES = range(11)


@dataclass
class Settings:
    speed: str = "normal"
    music_volume: int = 8
    effects_volume: int = 9
    fullscreen: bool | None = None  # None until chosen: fullscreen on a Raspberry Pi only
    whole_pixels: bool = True
    reduced_motion: bool = False
    scanlines: bool = False
    coach: bool = False
    rumble: bool = True
    last_slot: int = 0
    bindings: dict[str, dict[str, str]] = field(default_factory=dict)
    window: list[int] = field(default_factory=list)  # as `Display.placement` gives it
    cabinet: bool = False


def _decode(data: Json) -> Settings:
    settings = Settings()
    for name in (option.name for option in fields(Settings)):
        if data.get(name) is not None:
            kind = bool if name == "fullscreen" else type(getattr(settings, name))
            setattr(settings, name, expect(data[name], kind))
    for bindings in settings.bindings.values():
        for action in expect(bindings, dict).values():
            expect(action, str)
    for number in settings.window:
        expect(number, int)
    if settings.speed not in SPEEDS:
        raise ValueError(f"unknown speed {settings.speed!r}")
    if settings.music_volume not in VOLUMES or settings.effects_volume not in VOLUMES:
        raise ValueError("a volume is out of range")
    return settings


FORMAT = Format(1, asdict, _decode)
