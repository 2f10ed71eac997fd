def test_the_example_keeps_the_two_things_that_the_user_asked_for(example):
    kept = ["[fact] tests run with make test.", "[constraint] Never edit files under migrations/."]
    assert example("memory_after_task.py").splitlines() == kept
