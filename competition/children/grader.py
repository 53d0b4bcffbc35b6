"""The child of `services.verdicts.graders`. It grades each list of boards that it is sent."""

from competition import children


def main() -> None:
    children.set_up_django()
    from competition.services.verdicts import grading

    children.serve(grading.grade)


if __name__ == "__main__":
    main()
