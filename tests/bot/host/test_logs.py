import logging

from bot.host.logs import Redacting


def test_an_error_that_quotes_a_token_is_logged_without_it():
    error = OSError(
        "POST /interactions/1/aW50-x.y/callback, /webhooks/2/aW50_z?wait=1 as Bot a.b+c"
    )
    record = logging.makeLogRecord({"msg": "Failed", "exc_info": (OSError, error, None)})

    line = Redacting("a.b+c").format(record).splitlines()[-1]
    assert line.endswith(
        "/interactions/[secret]/callback, /webhooks/[secret]?wait=1 as Bot [secret]"
    )
