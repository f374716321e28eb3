# Settings come from .env. docs/hosting.md says how to turn on PostgreSQL.
services:
  bot:
    build: .
    restart: unless-stopped
    env_file: .env
    volumes:
      - data:/data
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true
    stop_grace_period: 20s
    depends_on:
      postgres:
        condition: service_healthy
        required: false

  postgres:
    image: postgres:15
    profiles:
      - postgres
    restart: unless-stopped
    environment:
      POSTGRES_USER: facedown
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=facedown]
      interval: 5s
      start_period: 60s

volumes:
  data:
  postgres:
