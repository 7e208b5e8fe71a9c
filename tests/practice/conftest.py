from tests.practice.rig import desk  # noqa: F401
