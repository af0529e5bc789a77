# Untested: nobody has built this image yet.

FROM python:3.12-slim AS build
RUN apt-get update && apt-get install --yes --no-install-recommends gcc libc6-dev
COPY . /source
RUN python -m venv /opt/wordtrail && /opt/wordtrail/bin/pip install '/source[mysql,postgres,redis]'

FROM python:3.12-slim
COPY --from=build /opt/wordtrail /opt/wordtrail
RUN useradd --system wordtrail && install --directory --owner wordtrail /data
USER wordtrail
ENV PATH=/opt/wordtrail/bin:$PATH WORDTRAIL_HOST=0.0.0.0 WORDTRAIL_DATABASE=sqlite:////data/wordtrail.db
VOLUME /data
EXPOSE 8080
CMD ["wordtrail", "serve"]
