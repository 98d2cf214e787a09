/**
 * Technologies by topic, one a row: `name, alias: source entries; source entries`.
 *
 * - A source is an ecosystem (`js`, `py`, `go`, `rs`, `java`), `cli` for programs or `image` for container images.
 *   With no entries it stands for the row's own name.
 * - `package=a,b` gives import names that differ from the package's. A final `*` matches any ending.
 *   A Java entry with no `:artifact` stands for the whole group.
 * - `~` marks a name that is also an everyday word.
 */
export const TECHNOLOGY_ROWS = `
# database
mongodb, mongo: js mongodb mongoose @nestjs/mongoose @typegoose/* mongodb-memory-server connect-mongo; py pymongo motor mongoengine beanie; go go.mongodb.org/mongo-driver gopkg.in/mgo.v2; rs mongodb; java org.mongodb=com.mongodb org.springframework.boot:spring-boot-starter-data-mongodb*=org.springframework.data.mongodb; image mongo; cli mongosh mongod
postgresql, postgres, pg: js pg pg-promise postgres slonik @vercel/postgres @neondatabase/serverless; py psycopg psycopg2 psycopg2-binary=psycopg2 asyncpg pg8000; go github.com/lib/pq github.com/jackc/pgx gorm.io/driver/postgres; rs postgres tokio-postgres deadpool-postgres; java org.postgresql; image postgres; cli psql
mysql, mariadb: js mysql mysql2 mariadb; py pymysql mysqlclient=MySQLdb mysql-connector-python=mysql.connector aiomysql; go github.com/go-sql-driver/mysql gorm.io/driver/mysql; rs mysql mysql_async; java com.mysql mysql org.mariadb.jdbc; image mysql mariadb; cli mysql
sqlite, sqlite3: js sqlite sqlite3 better-sqlite3 sql.js libsql @libsql/client bun:sqlite node:sqlite; py sqlite3 aiosqlite; go github.com/mattn/go-sqlite3 modernc.org/sqlite gorm.io/driver/sqlite; rs rusqlite; java org.xerial:sqlite-jdbc=org.sqlite; cli sqlite3
dynamodb, dynamo: js dynamoose electrodb @aws-sdk/client-dynamodb @aws-sdk/lib-dynamodb; py pynamodb; go github.com/aws/aws-sdk-go-v2/service/dynamodb; rs aws-sdk-dynamodb; java software.amazon.awssdk:dynamodb*=software.amazon.awssdk.services.dynamodb
cassandra: js cassandra-driver; py cassandra-driver=cassandra; go github.com/gocql/gocql; java com.datastax; image
sql server, mssql: js mssql tedious; py pymssql; go github.com/microsoft/go-mssqldb; rs tiberius; java com.microsoft.sqlserver
neo4j: js neo4j-driver; py neo4j py2neo; go github.com/neo4j/neo4j-go-driver; java org.neo4j; image
duckdb: js duckdb @duckdb/*; py; rs; java org.duckdb
clickhouse: js @clickhouse/*; py clickhouse-connect clickhouse-driver; go github.com/ClickHouse/clickhouse-go; rs
h2: java com.h2database=org.h2
cockroachdb, cockroach: py sqlalchemy-cockroachdb; image cockroach
influxdb: js @influxdata/*; py influxdb influxdb-client; image
couchdb: js nano pouchdb; py couchdb; image
tinydb: py
lowdb: js
boltdb, bbolt: go go.etcd.io/bbolt github.com/boltdb/bolt
# backend-service
firebase, firestore: js firebase firebase-admin firebase-functions @firebase/* @react-native-firebase/* @google-cloud/firestore; py firebase-admin; go firebase.google.com/go; java com.google.firebase
supabase: js @supabase/*; py
~amplify: js aws-amplify @aws-amplify/*
# cache
redis: js redis ioredis @redis/* @upstash/redis connect-redis; py redis aioredis django-redis; go github.com/redis/go-redis github.com/go-redis/redis github.com/gomodule/redigo; rs redis deadpool-redis; java redis.clients io.lettuce org.redisson org.springframework.boot:spring-boot-starter-data-redis*=org.springframework.data.redis; image; cli redis-cli
memcached, memcache: js memcached memjs; py pymemcache pylibmc python-memcached=memcache; go github.com/bradfitz/gomemcache; rs memcache; java net.spy; image
node-cache: js
lru-cache: js
cachetools: py
diskcache: py
~caffeine: java com.github.ben-manes.caffeine
ehcache: java org.ehcache
# search
elasticsearch: js elasticsearch @elastic/elasticsearch; py elasticsearch elasticsearch-dsl; go github.com/elastic/go-elasticsearch github.com/olivere/elastic; rs; java org.elasticsearch co.elastic.clients; image
opensearch: js @opensearch-project/*; py opensearch-py=opensearchpy; java org.opensearch
algolia: js algoliasearch @algolia/*; py algoliasearch
meilisearch: js; py
# queue
kafka: js kafkajs node-rdkafka kafka-node; py kafka-python=kafka confluent-kafka aiokafka; go github.com/segmentio/kafka-go github.com/IBM/sarama github.com/Shopify/sarama github.com/confluentinc/confluent-kafka-go github.com/twmb/franz-go; rs rdkafka; java org.apache.kafka org.springframework.kafka; image kafka cp-kafka
rabbitmq, amqp: js amqplib amqp-connection-manager; py pika aio-pika; go github.com/rabbitmq/amqp091-go github.com/streadway/amqp; rs lapin; java com.rabbitmq org.springframework.amqp org.springframework.boot:spring-boot-starter-amqp=org.springframework.amqp; image
nats: js nats @nats-io/*; py nats-py=nats; go github.com/nats-io/nats.go; rs async-nats; image
sqs: js @aws-sdk/client-sqs sqs-consumer; rs aws-sdk-sqs; go github.com/aws/aws-sdk-go-v2/service/sqs
celery: py celery django-celery-*
bullmq: js bullmq @nestjs/bullmq
rq: py rq django-rq
dramatiq: py
~bull: js bull @nestjs/bull
pg-boss: js
~huey: py
arq: py
apscheduler: py
asynq: go github.com/hibiken/asynq
zeromq, zmq: js zeromq; py pyzmq=zmq; rs zmq
# orm
prisma: js prisma @prisma/*; py; cli
~drizzle: js drizzle-orm drizzle-kit drizzle-zod
typeorm: js typeorm @nestjs/typeorm
sequelize: js sequelize sequelize-* @sequelize/*
mongoose: js mongoose @nestjs/mongoose
knex: js
kysely: js
mikro-orm: js @mikro-orm/*
sqlalchemy: py sqlalchemy flask-sqlalchemy
sqlmodel: py
peewee: py
tortoise, tortoise-orm: py tortoise-orm=tortoise
gorm: go gorm.io github.com/jinzhu/gorm
~ent: go entgo.io/ent
~diesel: rs diesel diesel-async diesel_migrations
sea-orm: rs
~hibernate: java org.hibernate
mybatis: java org.mybatis=org.mybatis,org.apache.ibatis
~objection: js
~pony: py
~beanie: py
xorm: go xorm.io
jpa: java jakarta.persistence javax.persistence org.springframework.boot:spring-boot-starter-data-jpa=org.springframework.data.jpa
# sql-toolkit
sqlx: go github.com/jmoiron/sqlx; rs
jooq: java org.jooq
pgx: go github.com/jackc/pgx
psycopg2: py psycopg2 psycopg2-binary=psycopg2
asyncpg: py
lib/pq: go github.com/lib/pq
~squirrel: go github.com/Masterminds/squirrel
flyway: java org.flywaydb
liquibase: java org.liquibase
# http-client
axios: js axios axios-* @nestjs/axios
~fetch:
node-fetch: js
~got: js
ky: js
superagent: js
undici: js
~request: js request request-promise request-promise-native
~requests: py
httpx: py
aiohttp: py
urllib: py urllib.request
urllib3: py
resty: go github.com/go-resty/resty resty.dev
reqwest: rs
ureq: rs
okhttp: java com.squareup.okhttp3=okhttp3
~retrofit: java com.squareup.retrofit2=retrofit2
cross-fetch: js
ofetch: js
~needle: js
pycurl: py
fasthttp: go github.com/valyala/fasthttp
~hyper: rs hyper hyper-util
~feign: java io.github.openfeign=feign
unirest: js; java com.konghq=kong.unirest
# web-framework
~express: js
fastify: js fastify @fastify/*
koa: js koa @koa/* koa-*
hono: js hono @hono/*
nestjs: js @nestjs/*
django: py django djangorestframework=rest_framework
~flask: py flask flask-*
fastapi: py
~gin: go github.com/gin-gonic/gin
~echo: go github.com/labstack/echo
~fiber: go github.com/gofiber/fiber
~chi: go github.com/go-chi/chi
gorilla/mux, gorilla mux, mux: go github.com/gorilla/mux
actix, actix-web: rs actix actix-*
axum: rs axum axum-*
~rocket: rs
~warp: rs
~spring, spring boot: java org.springframework
quarkus: java io.quarkus
hapi: js @hapi/*
elysia: js elysia @elysiajs/*
starlette: py
~tornado: py
sanic: py
litestar: py
micronaut: java io.micronaut
ktor: java io.ktor
# ui-framework
~react: js react react-dom
vue, vuejs: js vue @vue/*
svelte, sveltekit: js svelte @sveltejs/*
angular: js @angular/*
preact: js
solidjs: js solid-js
jquery: js jquery jquery-*
htmx: js htmx.org
# app-framework
next.js, ~next: js next
nuxt: js nuxt @nuxt/*
~remix: js @remix-run/*
astro: js astro @astrojs/*
gatsby: js gatsby gatsby-*
# state
redux, redux toolkit, rtk: js redux react-redux @reduxjs/toolkit redux-*
zustand: js
mobx: js mobx mobx-*
jotai: js
~recoil: js
vuex: js
pinia: js
xstate: js xstate @xstate/*
valtio: js
ngrx: js @ngrx/*
redux-saga: js
redux-thunk: js
immer: js immer use-immer
immutable.js: js immutable
# data-fetching
react-query, tanstack query: js react-query @tanstack/react-query @tanstack/vue-query
swr: js
apollo: js @apollo/* apollo-*
# api-style
graphql: js graphql graphql-* @apollo/* apollo-* @nestjs/graphql type-graphql urql; py graphene strawberry-graphql=strawberry ariadne graphql-core=graphql; go github.com/99designs/gqlgen github.com/graphql-go/graphql; rs async-graphql juniper; java com.graphql-java=graphql
trpc: js @trpc/*
grpc: js @grpc/*; py grpcio=grpc grpcio-tools=grpc_tools; go google.golang.org/grpc; rs tonic; java io.grpc
socket.io: js socket.io socket.io-client; py python-socketio=socketio
# css
tailwind, tailwindcss: js tailwindcss @tailwindcss/*
styled-components: js
~emotion: js @emotion/*
css-in-js: js styled-components @emotion/* @stitches/* styled-jsx jss react-jss goober
~sass, scss: js sass node-sass sass-loader sass-embedded
~bootstrap: js bootstrap react-bootstrap reactstrap
~less: js less less-loader
bulma: js
unocss: js unocss @unocss/*
vanilla-extract: js @vanilla-extract/*
# component-library
mui, material-ui: js @mui/* @material-ui/*
chakra, chakra-ui: js @chakra-ui/*
antd, ant design: js antd @ant-design/*
mantine: js @mantine/*
radix, radix-ui: js radix-ui @radix-ui/*
shadcn, shadcn/ui: js shadcn shadcn-ui
vuetify: js
daisyui: js
headless ui: js @headlessui/*
primereact: js
semantic ui: js semantic-ui-*
# icons
lucide: js lucide lucide-*
font awesome: js @fortawesome/* font-awesome
react-icons: js
heroicons: js @heroicons/*
# animation
framer-motion: js framer-motion motion
gsap: js
react-spring: js react-spring @react-spring/*
lottie: js lottie-*
# charts
chart.js: js chart.js react-chartjs-2
recharts: js
d3: js d3 d3-*
highcharts: js highcharts highcharts-*
matplotlib: py
seaborn: py
plotly: js plotly.js react-plotly.js; py
echarts: js echarts echarts-for-react
apexcharts: js apexcharts react-apexcharts
nivo: js @nivo/*
bokeh: py
altair: py
# forms
formik: js
react-hook-form: js
redux-form: js
final-form: js final-form react-final-form
# validation
zod: js
~yup: js
joi: js joi @hapi/joi
valibot: js
class-validator: js
pydantic: py pydantic pydantic-*
marshmallow: py
attrs: py attrs=attr,attrs
ajv: js ajv ajv-*
io-ts: js
superstruct: js
prop-types, proptypes: js prop-types
cerberus: py
jsonschema: py
msgspec: py
# date-library
~moment, moment.js: js moment moment-*
date-fns: js date-fns date-fns-tz @date-fns/*
dayjs: js
luxon: js
~arrow: py
~pendulum: py
pytz: py
dateutil: py python-dateutil=dateutil
chrono: rs chrono chrono-tz
joda-time, joda: java joda-time=org.joda.time
jiff: rs
# utility-library
lodash: js lodash lodash-es lodash.*
~underscore: js
ramda: js
rxjs: js
guava: java com.google.guava=com.google.common
apache commons: java org.apache.commons commons-io=org.apache.commons.io
commons-lang, commons-lang3: java org.apache.commons:commons-lang*=org.apache.commons.lang3,org.apache.commons.lang
lombok: java org.projectlombok=lombok
es-toolkit: js
fp-ts: js
bluebird: js
core-js: js
fs-extra: js
rimraf: js
mkdirp: js
toolz: py toolz cytoolz
more-itertools: py
~six: py
itertools: rs
lazy_static: rs
once_cell: rs
rayon: rs
parking_lot: rs
crossbeam: rs crossbeam crossbeam-*
samber/lo: go github.com/samber/lo
ioutil, io/ioutil: go io/ioutil
vavr: java io.vavr
mapstruct: java org.mapstruct
modelmapper: java org.modelmapper
# test-runner
~jest: js jest ts-jest babel-jest @jest/* jest-environment-* @swc/jest; cli
vitest: js vitest @vitest/*; cli
~mocha: js; cli
~jasmine: js jasmine jasmine-core; cli
ava: js; cli
pytest: py pytest pytest-*; cli
unittest: py unittest
~nose: py nose nose2; cli nosetests
ginkgo: go github.com/onsi/ginkgo; cli
junit: java junit org.junit
junit4: java junit:junit=org.junit.Test,org.junit.Before,org.junit.After,org.junit.Assert,org.junit.Rule,org.junit.runner,junit.framework
junit5, jupiter: java org.junit.jupiter
testng: java org.testng
# test-library
~enzyme: js enzyme enzyme-*
testing-library, react testing library, rtl: js @testing-library/*
chai: js
sinon: js
testify: go github.com/stretchr/testify
gomock: go github.com/golang/mock go.uber.org/mock
mockito: java org.mockito
powermock: java org.powermock
assertj: java org.assertj
hamcrest: java org.hamcrest
msw: js
nock: js
supertest: js
~faker: js faker @faker-js/*; py
freezegun: py
factory_boy: py factory-boy=factory
moto: py
gomega: go github.com/onsi/gomega
mockall: rs
easymock: java org.easymock
wiremock: java org.wiremock com.github.tomakehurst
testcontainers: js testcontainers @testcontainers/*; py; go github.com/testcontainers; java org.testcontainers
# browser-testing
playwright: js playwright @playwright/*; py; cli
cypress: js; cli
puppeteer: js puppeteer puppeteer-*
selenium: js selenium-webdriver; py; java org.seleniumhq.selenium=org.openqa.selenium
# logger
winston: js
pino: js pino pino-*
bunyan: js
loguru: py
structlog: py
logrus: go github.com/sirupsen/logrus
~zap: go go.uber.org/zap
zerolog: go github.com/rs/zerolog
slog: go log/slog; rs
~tracing: rs tracing tracing-*
env_logger: rs
log4j, log4j2: java log4j=org.apache.log4j org.apache.logging.log4j
logback: java ch.qos.logback
log4js: js
~morgan: js
glog: go github.com/golang/glog
klog: go k8s.io/klog
slf4j: java org.slf4j
# package-manager
npm: cli
pnpm: cli pnpm pnpx
~yarn: cli
~bun: cli bun bunx
pip: cli
uv: cli uv uvx
~poetry: cli
pipenv: cli
conda: cli conda mamba
pdm: cli
# build-tool
maven, mvn: cli mvn mvnw
gradle: cli gradle gradlew
# bundler
webpack: js webpack webpack-*; cli
vite: js vite @vitejs/*; cli
~rollup: js rollup @rollup/*; cli
esbuild: js; cli
~parcel: js; cli
babel: js @babel/*
# formatter
~prettier: js; cli
biome: js @biomejs/*; cli
~black: py; cli
yapf: py; cli
autopep8: py; cli
isort: py; cli
# linter
eslint: js eslint @eslint/* @typescript-eslint/*; cli
oxlint: js; cli
ruff: py; cli
flake8: py; cli
pylint: py; cli
# type-checker
mypy: py; cli
pyright: py; cli
# command-line
~commander: js
yargs: js
~click: py
typer: py
argparse: py
~cobra: go github.com/spf13/cobra
~clap: rs
structopt: rs
inquirer: js inquirer @inquirer/*
minimist: js
oclif: js oclif @oclif/*
docopt: py
optparse: py
urfave/cli: go github.com/urfave/cli
# configuration
~viper: go github.com/spf13/viper
dotenv: js; py python-dotenv=dotenv; go github.com/joho/godotenv; rs dotenv dotenvy
# dataframe
pandas: py
polars: py; rs
pyspark, ~spark: py pyspark; java org.apache.spark
dask: py
# numerics
numpy: py
scipy: py
scikit-learn, sklearn: py scikit-learn=sklearn
sympy: py
numba: py
statsmodels: py
xgboost: py
lightgbm: py
# deep-learning
pytorch, ~torch: py torch torchvision torchaudio pytorch-lightning
tensorflow: py tensorflow tensorflow-*; js @tensorflow/*
keras: py
jax: py jax jaxlib
# language-models
langchain: js langchain @langchain/*; py langchain langchain-*
llamaindex: js llamaindex; py llama-index llama-index-*
openai: js; py; go github.com/openai/openai-go github.com/sashabaranov/go-openai
anthropic: js @anthropic-ai/sdk; py
litellm: py
~transformers: py
# images
~pillow, pil: py pillow=PIL
opencv, cv2: py opencv-python=cv2 opencv-python-headless=cv2
~sharp: js
jimp: js
# html-parser
beautifulsoup, bs4, beautifulsoup4: py beautifulsoup4=bs4 bs4
cheerio: js
lxml: py
jsdom: js
jsoup: java org.jsoup
scrapy: py
# yaml-parser
pyyaml: py pyyaml=yaml
ruamel, ruamel.yaml: py ruamel.yaml
js-yaml: js
serde_yaml: rs
snakeyaml: java org.yaml
# serialization
~jackson: java com.fasterxml.jackson
gson: java com.google.code.gson=com.google.gson
fastjson: java com.alibaba:fastjson*=com.alibaba.fastjson
serde: rs serde serde_*
protobuf: js protobufjs google-protobuf; py protobuf=google.protobuf; go google.golang.org/protobuf github.com/golang/protobuf; rs prost protobuf; java com.google.protobuf
~pickle: py pickle cPickle
orjson: py
ujson: py
simplejson: py
tomli: py
toml: js; py; rs
jsoniter: go github.com/json-iterator/go
bincode: rs
msgpack: js @msgpack/*; py
moshi: java com.squareup.moshi
# errors
~anyhow: rs
thiserror: rs
eyre: rs eyre color-eyre
pkg/errors: go github.com/pkg/errors
# async-runtime
tokio: rs tokio tokio-*
async-std: rs
gevent: py
asyncio: py
~trio: py
anyio: py
~twisted: py
smol: rs
rxjava: java io.reactivex
~reactor, webflux: java io.projectreactor=reactor.core org.springframework.boot:spring-boot-starter-webflux=org.springframework.web.reactive
# tls
openssl: rs openssl openssl-sys; py pyopenssl=OpenSSL
rustls: rs rustls tokio-rustls
native-tls: rs native-tls tokio-native-tls
# auth
~passport: js passport passport-* @nestjs/passport
next-auth, auth.js: js next-auth @auth/*
~clerk: js @clerk/*
auth0: js auth0 @auth0/*; py auth0-python=auth0
jwt, jwts: js jsonwebtoken jose @nestjs/jwt passport-jwt; py pyjwt=jwt python-jose=jose; go github.com/golang-jwt/jwt; rs jsonwebtoken; java io.jsonwebtoken
# password-hash
bcrypt: js bcrypt bcryptjs; py; go golang.org/x/crypto/bcrypt; rs
argon2: js argon2 @node-rs/argon2; py argon2-cffi=argon2; go golang.org/x/crypto/argon2; rs
passlib: py
# payments
~stripe: js stripe @stripe/*; py; go github.com/stripe/stripe-go; java com.stripe
paypal: js @paypal/*; py paypalrestsdk
# monitoring
~sentry: js @sentry/*; py sentry-sdk; go github.com/getsentry/sentry-go; rs; java io.sentry
datadog: js dd-trace @datadog/*; py datadog ddtrace
opentelemetry, otel: js @opentelemetry/*; py opentelemetry-*=opentelemetry; go go.opentelemetry.io; rs opentelemetry opentelemetry-*; java io.opentelemetry
# analytics
google analytics: js react-ga react-ga4 vue-gtag
mixpanel: js mixpanel mixpanel-browser; py
posthog: js posthog-js posthog-node; py
# email
sendgrid: js @sendgrid/*; py
nodemailer: js
# desktop
~electron: js electron electron-*
tauri: js @tauri-apps/*; rs
# identifiers
uuid: js uuid
nanoid: js
shortid: js
cuid: js cuid @paralleldrive/cuid2
# terminal-output
chalk: js
picocolors: js
kleur: js
ora: js
colorama: py
~rich: py
tqdm: py
# class-names
classnames: js
clsx: js
# routing
react-router: js react-router react-router-dom
wouter: js
# markdown
~marked: js
markdown-it: js
react-markdown: js
# dependency-injection
inversify: js
tsyringe: js
guice: java com.google.inject
~dagger: java com.google.dagger=dagger
# cloud-sdk
boto3: py boto3 botocore
`;
