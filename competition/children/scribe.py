"""The child of `services.storing.scribes`. It stores each batch of edits that it is sent."""

import logging

from competition.children import servants


def main() -> None:
    servants.set_up_django()
    from django.db import connection

    from competition.services import notices
    from competition.services.storing import edits
    from competition.services.storing.submissions import Submission

    def store(submissions: list[Submission]) -> object:
        try:
            with notices.collected() as caused:
                return edits.store(submissions) if submissions else [], caused
        except Exception as error:
            logging.getLogger(__name__).warning("A batch goes back to the web process: %s", error)
            connection.close()
            return None

    servants.serve(store)


if __name__ == "__main__":
    main()
