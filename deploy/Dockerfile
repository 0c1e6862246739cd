FROM python:3.12-slim
WORKDIR /app
COPY pyproject.toml README.md ./
COPY bot bot
COPY cogs cogs
RUN pip install --no-cache-dir ".[postgres]"
RUN useradd --system blackjack && install -d -o blackjack /data
USER blackjack
WORKDIR /data
ENV DATABASE_PATH=/data/blackjack.db
VOLUME /data
ENTRYPOINT ["blackjack-bot"]
