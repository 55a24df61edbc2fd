"""A throwaway Superset, whose own data lies in $SUPERSET_HOME."""

import os
import secrets

SECRET_KEY = secrets.token_hex()
SQLALCHEMY_DATABASE_URI = f"sqlite:///{os.environ['SUPERSET_HOME']}/superset.db"
LOG_LEVEL = "WARNING"
# Or the migrations would silence every later error.
ALEMBIC_SKIP_LOG_CONFIG = True
# Its pages load a telemetry pixel from another host, which this policy forbids.
TALISMAN_CONFIG = {
    "content_security_policy": {"default-src": ["'self'", "'unsafe-inline'", "blob:", "data:"]},
    "force_https": False,
    "session_cookie_secure": False,
}
