FROM python:3.12-slim
WORKDIR /app
COPY pyproject.toml constraints.txt README.md ./
COPY bot bot
COPY cogs cogs
RUN pip install --no-cache-dir --constraint constraints.txt ".[postgres]"
RUN useradd --system blackjack && install -d -o blackjack /data
USER blackjack
WORKDIR /data
ENV DATABASE_PATH=/data/blackjack.db
VOLUME /data
ENTRYPOINT ["blackjack-bot"]
