"""Play between devices with no server in charge. docs/online.md describes the protocol."""
