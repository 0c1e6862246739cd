# From the clone: docker compose -f deploy/compose.yaml --env-file .env up -d --build
name: blackjack

services:
  bot:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?put the token in .env}
      DATABASE_URL: ${DATABASE_URL:-}
      DATABASE_PATH: /data/blackjack.db
      HEALTH_PORT: "8080"
    env_file: ../.env
    volumes:
      - data:/data # the SQLite file, and the backups of either database
    # Discord resets the token of a bot that logs in 1,000 times in a day.
    restart: on-failure:10
    healthcheck:
      test:
        - CMD
        - python
        - -c
        - from urllib.request import urlopen; urlopen("http://127.0.0.1:8080/healthz")
      start_period: 60s
    depends_on:
      postgres:
        condition: service_healthy
        required: false

  postgres:
    profiles: [postgres]
    image: postgres:17
    environment:
      POSTGRES_USER: blackjack
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
    volumes:
      - postgres:/var/lib/postgresql/data
    restart: unless-stopped
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=blackjack]
      interval: 5s
      retries: 12

volumes:
  data:
  postgres:
