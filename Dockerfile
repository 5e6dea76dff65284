FROM node:22-slim AS node

FROM python:3.12-slim AS build
RUN apt-get update && apt-get install -y --no-install-recommends gcc libc6-dev libstdc++6
COPY --from=node /usr/local/bin/node /usr/local/bin/
COPY --from=node /usr/local/lib/node_modules /usr/local/lib/node_modules
RUN ln -s ../lib/node_modules/npm/bin/npm-cli.js /usr/local/bin/npm
WORKDIR /source
COPY . .
RUN python -m venv /opt/snowberry \
    && /opt/snowberry/bin/pip install --no-cache-dir --constraint constraints.txt .

FROM python:3.12-slim
RUN useradd --system --uid 10001 snowberry && install --directory --owner snowberry /data
COPY --from=build /opt/snowberry /opt/snowberry
ENV PATH=/opt/snowberry/bin:$PATH SNOWBERRY_DATA_DIR=/data PYTHONUNBUFFERED=1
USER snowberry
WORKDIR /data
VOLUME /data
EXPOSE 8000
CMD ["snowberry", "serve", "--host", "0.0.0.0"]
