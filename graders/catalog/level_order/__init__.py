"""Binary Tree Level Order Traversal: the kata, its mock interview and its tests."""
