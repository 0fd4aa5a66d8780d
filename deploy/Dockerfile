# From the project's root: docker build -f deploy/Dockerfile -t countdown .
FROM python:3.12-slim AS build
RUN apt-get update && apt-get install -y --no-install-recommends gcc libc6-dev
# Compile the numbers solver. The compiler stays behind in this stage.
ENV HATCH_BUILD_HOOKS_ENABLE=1
WORKDIR /source
COPY pyproject.toml README.md LICENSE ./
COPY solvers solvers
COPY bot bot
RUN python -m venv /opt/countdown && /opt/countdown/bin/pip install --no-cache-dir '.[postgres]'

FROM python:3.12-slim
RUN useradd --uid 10001 --no-create-home --home-dir /data countdown && install -d -o countdown -m 700 /data
COPY --from=build /opt/countdown /opt/countdown
ENV PATH=/opt/countdown/bin:$PATH
USER 10001
WORKDIR /data
VOLUME /data
ENTRYPOINT ["countdown"]
CMD ["run"]
