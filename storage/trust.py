"""The certificates that this machine trusts."""

import platform
import ssl

import truststore


def system_trust() -> ssl.SSLContext:
    # python.org's Python for macOS has none of its own, and Windows fetches a root only when its
    # own verifier needs it. Elsewhere truststore would reread `ssl`'s files for each connection.
    if platform.system() in {"Darwin", "Windows"}:
        return truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    return ssl.create_default_context()
