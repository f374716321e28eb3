FROM python:3.13-slim AS build
WORKDIR /source
RUN python -m venv /tools && /tools/bin/pip install --no-cache-dir uv
COPY pyproject.toml uv.lock README.md LICENSE ./
COPY bot bot
COPY rules rules
COPY storage storage
RUN UV_PROJECT_ENVIRONMENT=/app /tools/bin/uv sync --frozen --no-dev --no-editable --extra postgres --compile-bytecode

FROM python:3.13-slim
RUN useradd --system --uid 10001 facedown && install -d -o facedown /data
COPY --from=build /app /app
ENV PATH=/app/bin:$PATH DATABASE_URL=sqlite:////data/facedown.db
USER facedown
WORKDIR /data
VOLUME /data
ENTRYPOINT ["facedown"]
CMD ["run"]
