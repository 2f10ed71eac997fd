def test_the_example_finds_yesterdays_constraint_in_todays_system_text(example):
    printed = example("memory_preloaded.py")
    assert "[constraint] Never edit generated files under gen/" in printed
    assert "[profile] language: 繁體中文" in printed
