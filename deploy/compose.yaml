# The bot with PostgreSQL. Put TELEGRAM_BOT_TOKEN and POSTGRES_PASSWORD in .env, and then,
# from the top of the checkout: docker compose -f deploy/compose.yaml --env-file .env up -d --build

# Or it would be named after this folder, and share its volumes with any other "deploy".
name: hangman-bot

services:
  bot:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    restart: unless-stopped
    env_file: ../.env
    environment:
      HANGMAN_DATABASE: postgresql://hangman@database/hangman
      # Outside the URL, it needs no percent-encoding.
      PGPASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD in .env}
      HANGMAN_LISTEN: 0.0.0.0:8080
    volumes:
      - backups:/data
    ports:
      - 127.0.0.1:8080:8080 # for a reverse proxy on this machine
    depends_on:
      database:
        condition: service_healthy

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: hangman
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD in .env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP: while it first sets itself up, it answers on its socket alone.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=hangman]
      interval: 2s
      retries: 30

volumes:
  backups:
  database:
