# Home Assistant's Supervisor sets this when it builds the add-on.
ARG BUILD_ARCH

FROM node:26-slim AS build
WORKDIR /src
COPY package.json package-lock.json .npmrc ./
RUN npm ci --ignore-scripts --no-audit --no-fund
COPY . .
# By way of the package, so that `files` in package.json is the only list of what ships.
RUN npm pack --silent && mkdir /app && tar -xzf hearth-*.tgz -C /app --strip-components=1
WORKDIR /app
COPY package-lock.json .npmrc ./
RUN npm ci --omit=dev --ignore-scripts --no-audit --no-fund

FROM node:26-slim AS hearth
COPY --from=build /app /app
RUN chmod +x /app/dist/cli/main.js && ln -s /app/dist/cli/main.js /usr/local/bin/hearth \
  && install -d -o node -g node /data
ENV NODE_ENV=production HEARTH_DATA_DIR=/data HEARTH_HOST=0.0.0.0 HEARTH_PORT=8480
USER node
WORKDIR /data
VOLUME /data
EXPOSE 8480
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.HEARTH_PORT}/readyz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["hearth"]
CMD ["start"]

FROM hearth AS hearth-add-on
# The Supervisor mounts /data, and writes the options there, for root alone.
USER root
# Its watchdog restarts an unhealthy add-on, which would not help while Home Assistant is down.
HEALTHCHECK --interval=30s --timeout=10s --start-period=120s \
  CMD ["node", "-e", "fetch('http://127.0.0.1:8480/healthz').then(({ ok }) => process.exit(ok ? 0 : 1))"]

FROM hearth${BUILD_ARCH:+-add-on}
