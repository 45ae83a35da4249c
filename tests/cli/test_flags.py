import typer.main

from regretcore.cli.app import app


def test_no_flag_takes_capitals_from_its_metavar():
    commands = typer.main.get_command(app).commands.values()
    flags = [flag for command in commands for each in command.params for flag in each.opts]
    assert "--quantity" in flags
    assert [flag for flag in flags if flag.startswith("--") and not flag.islower()] == []
