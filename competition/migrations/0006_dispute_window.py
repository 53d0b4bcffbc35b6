from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("competition", "0005_linked_puzzles")]

    operations = [
        migrations.RenameField("round", old_name="query_window", new_name="dispute_window"),
    ]
