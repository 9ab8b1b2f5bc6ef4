"""A demo that takes a reader's file."""

import lcs
from lcs.settings import about
from site_demos.bridge import Demo, controls, declare, declare_file


class Weigher(Demo):
    title = "A file's bytes"
    settings = controls(
        declare_file("parcel", megabytes=0.5, details=("note",)),
        declare("note", "", about("Something about the file.")),
        declare("first", 3, about("How many bytes to show.", 0, 9)),
    )
    shown = ("first",)

    def __init__(self, values):
        super().__init__(values)
        self.parcel = self.file("parcel")
        if self.parcel and not self.parcel.content:
            raise lcs.InputError("it is empty")

    def frame(self):
        content = self.parcel.content if self.parcel else b""
        return {"bytes": content[: self.values["first"]].hex(), "note": self.values["note"]}

    def script(self):
        return f"from pathlib import Path\nprint({self.parcel!r})"
