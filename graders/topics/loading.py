"""The pages on findings that come from reading and loading a file."""

from graders.topics.topic import Section, Topic

GROUP = "Loading a file"
_ONLY_A_NOTE = "This note does not affect the verdict."


def _problem(id: str, title: str, what: str, advice: str) -> Topic:
    return Topic(id, title, [GROUP], [Section("", what), Section("What to do", advice)])


LOADING = (
    _problem(
        "syntax-error",
        "Python cannot parse the file",
        "No tests were run. The finding shows the line where Python reported the error. You also "
        "get this finding if a file in another language has a name that ends in .py.",
        "Check that line and the one before it. Python often reports an unclosed bracket one "
        "line late.",
    ),
    _problem(
        "compile-error",
        "The file does not compile",
        "No tests were run. The finding shows the first compiler errors, with the line numbers of "
        "your file. Code that the solution does not use, such as a `main`, is not compiled.",
        "Fix the first error first, because it often causes the others.",
    ),
    _problem(
        "missing-function",
        "The required function was not found",
        "The grader looks for the kata's function at the top level, or in a class such as "
        "`Solution`. The name may also be in snake_case. If the kata asks for a class, the class "
        "needs all of its methods.",
        "Compare the spelling with `kata show KATA`. Make sure that the function is not nested "
        "in another function, or under the `__main__` guard.",
    ),
    _problem(
        "wrong-signature",
        "The function has the wrong parameters",
        "The function cannot be called with the kata's arguments. They are passed by position, so "
        "the number and order of the parameters matter, but their names do not.",
        "Copy the signature from `kata show KATA`. Give any extra parameter a default value.",
    ),
    _problem(
        "empty-file",
        "The file is empty",
        "The file contains nothing but whitespace. You may not have saved it yet.",
        "Save the file and grade it again. `kata reset KATA` writes a new starter file.",
    ),
    _problem(
        "binary-file",
        "The file is not text",
        "The file contains binary data. It may be a compiled `.pyc` file, an archive or a word "
        "processor document.",
        "Grade the source file of your solution, saved as plain text.",
    ),
    _problem(
        "file-too-large",
        "The file is too large",
        "The size limit is 1 MB. A larger file usually contains a pasted word list or test data.",
        "Move the data to another file. The grader provides all the test inputs.",
    ),
    _problem(
        "missing-module",
        "An import that the solution needs failed",
        "The file imports a module or a name that cannot be found. Python can import the standard "
        "library, the packages installed with Ladder Katas, and modules in the solution's folder. "
        "The other languages have their standard library. JavaScript and TypeScript also have "
        "lodash and @datastructures-js.",
        "Check the spelling, put the module next to the solution, or remove the import. Every "
        "kata can be solved with the standard library.",
    ),
    _problem(
        "old-library-version",
        "The code is written for an old version of a library",
        "LeetCode has version 6 of @datastructures-js/priority-queue. Version 5 took a `priority` "
        "or `compare` option, and returned each item as `{element, priority}`. Code for version 5 "
        f"is graded with that version. {_ONLY_A_NOTE}",
        "Pass the function directly, as in `new MinPriorityQueue((item) => item[0])`. `dequeue()` "
        "now returns the item itself.",
    ),
    _problem(
        "not-fully-checked",
        "C++: the check for memory errors was incomplete",
        "Each test normally runs again under AddressSanitizer, which LeetCode also uses. Either "
        "it does not work on this machine, so weaker checks were used, or your code was too slow "
        f"to finish under it. {_ONLY_A_NOTE}",
        "Read the reason in the note. Check each fixed-size array against the constraints.",
    ),
    _problem(
        "top-level-error",
        "Top-level code that the solution needs failed",
        "A statement outside any function raised an exception or never ended, and the solution "
        "cannot be graded without it.",
        'Fix that line. Put your own test code under `if __name__ == "__main__":`, which the '
        "grader never runs.",
    ),
    _problem(
        "top-level-failed",
        "Top-level test code failed",
        "A statement outside any function failed, such as an `assert` or a test call. The "
        f"solution does not depend on it, and was graded without it. {_ONLY_A_NOTE}",
        "If it is your own test, check whether the test or the solution is wrong. Move it under "
        "the `__main__` guard, so that it runs only when you run the file yourself.",
    ),
    _problem(
        "file-repaired",
        "A cleaned-up copy of the file was graded",
        "Python would reject the file because of its encoding, a Markdown code fence, invisible "
        "spaces, curly quotes or extra indentation. The grader fixed a copy with the same line "
        f"numbers, and did not change your file. {_ONLY_A_NOTE}",
        "Remove what the note lists, and save the file as UTF-8, so that it also runs elsewhere.",
    ),
    _problem(
        "breakpoint-skipped",
        "`breakpoint()` was ignored",
        "The grader runs your code in a separate process with no keyboard input, so "
        f"`breakpoint()` does nothing. {_ONLY_A_NOTE}",
        "Use `kata run KATA --debug`, which stops at the breakpoint and opens the debugger.",
    ),
    _problem(
        "several-solutions",
        "The file contains more than one solution",
        "Only one solution was graded, and the note says which. In Python, each `class Solution` "
        f"replaces the previous one. {_ONLY_A_NOTE}",
        "To grade another one, give it the required name and move it to the end of the file.",
    ),
)
