"""A GTK window with a button for each argument, and then a field and a checkbox."""

import sys

import gi

gi.require_version("Gtk", "3.0")
from gi.repository import Gtk  # noqa: E402

column = Gtk.Box(orientation=Gtk.Orientation.VERTICAL)
for label in sys.argv[1:]:
    column.add(Gtk.Button(label=label))
field = Gtk.Entry()
field.get_accessible().set_name("Note")
column.add(field)
column.add(Gtk.CheckButton(label="Water daily"))
window = Gtk.Window(title="Greenhouse")
window.add(column)
window.show_all()
Gtk.main()
