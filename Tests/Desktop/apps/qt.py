"""The form of gtk.py, in Qt. Usage: qt.py NAME"""

import sys

from PyQt6 import QtWidgets as Qt

app = Qt.QApplication([sys.argv[1]])
window, status = Qt.QWidget(windowTitle="Garden"), Qt.QLabel("Nothing sown")
form = Qt.QFormLayout(window)


def ask():
    Qt.QMessageBox.question(window, "Dig it up", "It is not ripe")


form.addRow("Crop", Qt.QLineEdit("Kale"))
form.addRow(Qt.QCheckBox("Mulch"))
form.addRow("Gate word", word := Qt.QLineEdit("quince", echoMode=Qt.QLineEdit.EchoMode.Password))
form.addRow("Rows", Qt.QSpinBox(minimum=1, maximum=9))
form.addRow(Qt.QPushButton("Sow", clicked=lambda: status.setText("Sown")))
form.addRow(Qt.QPushButton("Dig", clicked=ask))
form.addRow(Qt.QPushButton("Show", clicked=lambda: word.setEchoMode(Qt.QLineEdit.EchoMode.Normal)))
form.addRow("Seeds", seeds := Qt.QListWidget())
seeds.addItems(["Pea", "Leek"])
form.addRow("Beds", beds := Qt.QTreeWidget())
beds.addTopLevelItems([Qt.QTreeWidgetItem([name]) for name in ("North", "South")])
form.addRow(status)
window.show()
app.exec()
