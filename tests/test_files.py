import pytest

from gridwright.files import save


def test_a_failed_write_leaves_the_old_file_whole(tmp_path):
    def blocks():
        yield b"half"
        raise KeyboardInterrupt

    old = tmp_path / "book.txt"
    old.write_text("old")
    with pytest.raises(KeyboardInterrupt):
        save(old, blocks())
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("book.txt", "old")]


def test_a_link_still_points_at_the_new_text(tmp_path):
    real, link = tmp_path / "real", tmp_path / "link"
    real.write_text("old")
    link.symlink_to(real)
    save(link, [b"new"])
    assert (link.is_symlink(), real.read_text()) == (True, "new")


def test_a_name_may_be_as_long_as_the_system_allows(tmp_path):
    save(path := tmp_path / f"{'数' * 83}.txt", [b"new"])
    assert path.read_text() == "new"


def test_two_writes_at_once_do_not_mix(tmp_path):
    def blocks():
        yield b"the first"
        save(path, [b"the second, which is longer"])

    save(path := tmp_path / "book.txt", blocks())
    assert path.read_text() == "the first"
