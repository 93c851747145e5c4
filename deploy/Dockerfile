# From the top of the checkout: docker build -f deploy/Dockerfile -t hangman-bot .

FROM python:3.11-slim AS build
WORKDIR /source
COPY pyproject.toml requirements.lock README.md LICENSE ./
COPY bot bot
COPY game game
COPY storage storage
RUN pip install uv==0.13.15 \
    && python -m venv /opt/hangman-bot \
    && uv pip install --python /opt/hangman-bot --compile-bytecode \
        --constraint requirements.lock ".[postgres]"

FROM python:3.11-slim
COPY --from=build /opt/hangman-bot /opt/hangman-bot
RUN useradd --system --uid 10001 hangman && install -d -o hangman /data
USER 10001
WORKDIR /data
# No VOLUME, which Railway refuses. The bot itself will not start on SQLite without one.
ENV HANGMAN_NEEDS_VOLUME=true
# PORT rather than HANGMAN_LISTEN, so that a hosting platform's own PORT replaces it.
ENV HANGMAN_DATABASE=/data/hangman.sqlite3 PORT=8080 PYTHONUNBUFFERED=1
EXPOSE 8080
ENTRYPOINT ["/opt/hangman-bot/bin/hangman-bot"]
CMD ["run"]
