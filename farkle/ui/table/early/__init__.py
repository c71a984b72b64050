"""What static/js/page/early.js shows and looks up while Python is loading.

- `picture` has the page as it was left, and stores all three.
- `throws` has what each throw allows under some rules.
- `stakes` has what each number of points means in one turn.

The build writes them for a first visit, and the page as it is hidden.
"""
