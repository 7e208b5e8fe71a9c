"""What Java, C++, JavaScript, TypeScript and Go share: a syntax tree, hooks and a protocol."""
