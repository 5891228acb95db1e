//! The command line: it parses, wires the libraries together and holds no rules.

fn main() {}
