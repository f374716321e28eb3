FROM python:3.13-slim AS build
WORKDIR /source
RUN python -m venv /tools && /tools/bin/pip install --no-cache-dir uv==0.13.15
ENV UV_PROJECT_ENVIRONMENT=/app UV_PYTHON_DOWNLOADS=never UV_COMPILE_BYTECODE=1 UV_LINK_MODE=copy
# Dependencies first, so that a change to the code does not install them again.
COPY pyproject.toml uv.lock ./
RUN /tools/bin/uv sync --frozen --no-dev --extra postgres --no-install-project
COPY README.md LICENSE ./
COPY bot bot
COPY rules rules
COPY storage storage
RUN /tools/bin/uv sync --frozen --no-dev --extra postgres --no-editable

FROM python:3.13-slim
RUN install -d -m 700 -o 10001 -g 10001 /data
COPY --from=build /app /app
ENV PATH=/app/bin:$PATH DATABASE_URL=sqlite:////data/facedown.db HEALTH_HOST=0.0.0.0 HEALTH_PORT=8080
USER 10001:10001
WORKDIR /data
VOLUME /data
EXPOSE 8080
HEALTHCHECK --timeout=15s --start-period=60s CMD ["python", "-c", "import http.client, os; probe = http.client.HTTPConnection('127.0.0.1', int(os.environ['HEALTH_PORT'])); probe.request('GET', '/health'); exit(probe.getresponse().status != 200)"]
ENTRYPOINT ["facedown"]
CMD ["run"]
