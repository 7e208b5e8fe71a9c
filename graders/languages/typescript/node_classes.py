"""The node classes that LeetCode provides in TypeScript, with the same constructors."""

from graders.catalog.base.signature import GRAPH_NODE, LINKED_LIST, TREE

NODE_CLASSES = {
    TREE: """
        class NAME {
            constructor(
                public val: number = 0,
                public left: NAME | null = null,
                public right: NAME | null = null,
            ) {}
        }""",
    GRAPH_NODE: """
        class NAME {
            constructor(public val: number = 0, public neighbors: NAME[] = []) {}
        }""",
    LINKED_LIST: """
        class NAME {
            constructor(
                public val: number = 0,
                public next: NAME | null = null,
            ) {}
        }""",
}
