"""The child of `services.verdicts.graders`. It grades each list of boards that it is sent."""

from competition.children import servants


def main() -> None:
    servants.set_up_django()
    from competition.services.verdicts import grading

    servants.serve(grading.grade)


if __name__ == "__main__":
    main()
