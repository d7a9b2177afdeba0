FROM python:3.11-slim AS build
WORKDIR /src
RUN python -m venv /opt/hoshi
COPY pyproject.toml constraints.txt README.md LICENSE ./
COPY bot bot
COPY cogs cogs
COPY rules rules
RUN /opt/hoshi/bin/pip install --no-cache-dir --constraint constraints.txt .

FROM python:3.11-slim
RUN useradd --system --uid 10001 hoshi && install -d -o hoshi -m 700 /data
COPY --from=build /opt/hoshi /opt/hoshi
ENV PATH=/opt/hoshi/bin:$PATH \
    PYTHONUNBUFFERED=1 \
    HOSHI_DATABASE=/data/hoshi.db \
    HOSHI_HTTP_PORT=8080
USER hoshi
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s \
    CMD ["python", "-c", "import os, urllib.request as r; r.urlopen(f'http://127.0.0.1:{os.environ[\"HOSHI_HTTP_PORT\"]}/healthz', timeout=8)"]
ENTRYPOINT ["hoshi"]
CMD ["run"]
