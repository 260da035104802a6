"""A form in GTK. Usage: gtk.py 3.0|4.0 NAME"""

import sys
import time

import gi

gi.require_version("Gtk", sys.argv[1])
from gi.repository import GLib, Gtk  # noqa: E402

IS_OLD = sys.argv[1] == "3.0"
GLib.set_prgname(sys.argv[2])
GLib.set_application_name(sys.argv[2])
Gtk.init(*([None] if IS_OLD else []))


def window(title, *widgets, **options):
    made, box = Gtk.Window(title=title, **options), Gtk.Box(orientation=Gtk.Orientation.VERTICAL)
    for widget in widgets:
        (box.add if IS_OLD else box.append)(widget)
    (made.add if IS_OLD else made.set_child)(box)
    (made.show_all if IS_OLD else made.present)()
    return made


def labelled(name, widget):
    label = Gtk.Label(label=name, mnemonic_widget=widget)
    return label, widget


def button(name, action):
    made = Gtk.Button(label=name)
    made.connect("clicked", lambda _: action())
    return made


def ask():
    question = window("Dig it up", Gtk.Label(label="It is not ripe"), button("Leave it", lambda: question.destroy()),
                      transient_for=main, modal=True)


def flood():
    GLib.timeout_add(1, lambda: status.set_label(f"Drop {time.monotonic_ns()}") or True)


def announce():
    status.get_accessible().emit("announcement", "Frost tonight")


status = Gtk.Label(label="Nothing sown")
rows = Gtk.SpinButton.new_with_range(1, 9, 1)
main = window(
    "Garden", *labelled("Crop", Gtk.Entry(text="Kale")), Gtk.CheckButton(label="Mulch"),
    *labelled("Gate word", Gtk.Entry(text="quince", visibility=False)), *labelled("Rows", rows),
    button("Sow", lambda: status.set_label("Sown")), button("Dig", ask), button("Warn", announce),
    button("Flood", flood), status,
)
GLib.MainLoop().run()
