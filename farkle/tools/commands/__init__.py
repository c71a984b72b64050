"""One module a command, each with SUMMARY, add_arguments(parser) and run(arguments)."""
