import subprocess
import sys


def test_what_is_taken_from_cldr_is_fresh(project, tmp_path):
    subprocess.run([sys.executable, "-B", project / "Scripts/cldr/generate.py", tmp_path], check=True)
    fresh, kept = (
        {str(file.relative_to(folder)): file.read_text() for file in folder.rglob("*.*")}
        for folder in (tmp_path, project / "Config/cldr")
    )
    assert sorted(name for name in fresh | kept if fresh.get(name) != kept.get(name)) == [], "run: make cldr"
