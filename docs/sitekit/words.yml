# The labels that the build prints. `data-*` and `value-*` translate the entries of a witness;
# `data-SETTING-*` and `data-CLAIM-*` overrule them, and `input-CLAIM` says how the entries are used.

# Asides
aside-exercise: {en: Exercise, ru: Упражнение}
aside-question: {en: Question, ru: Вопрос}
aside-definition: {en: Definition, ru: Определение}
aside-example: {en: Example, ru: Пример}
aside-pitfall: {en: Pitfall, ru: Ловушка}
aside-hint: {en: Hint, ru: Подсказка}
aside-solution: {en: Solution, ru: Решение}
aside-answer: {en: Answer, ru: Ответ}
aside-note: {en: Note, ru: Замечание}
aside-warning: {en: Caution, ru: Осторожно}
aside-deeper: {en: Going deeper, ru: Подробнее}
aside-takeaway: {en: What to remember, ru: Главное}

# Theorem boxes
theorem: {en: Theorem, ru: Теорема}
lemma: {en: Lemma, ru: Лемма}
false-statement: {en: False statement, ru: Неверное утверждение}
let: {en: Let, ru: Пусть}
put: {en: Put, ru: Положим}
then-always:
  en: Then, on every input,
  ru: Тогда при любых входных данных
then-expected:
  en: Then, in expectation,
  ru: Тогда в среднем
then-probable:
  en: 'Then, with probability at least $1-\delta$,'
  ru: 'Тогда с вероятностью не меньше $1-\delta$'
then-lower: {en: 'Then this lower bound holds:', ru: Тогда верна нижняя оценка}
tempting-always:
  en: It is tempting to say that, on every input,
  ru: Хочется сказать, что при любых входных данных
tempting-expected:
  en: It is tempting to say that, in expectation,
  ru: Хочется сказать, что в среднем
tempting-probable:
  en: 'It is tempting to say that, with probability at least $1-\delta$,'
  ru: 'Хочется сказать, что с вероятностью не меньше $1-\delta$'
tempting-lower:
  en: It is tempting to claim the lower bound
  ru: Хочется сказать, что верна нижняя оценка
this-is-false: {en: This is false., ru: Это неверно.}
correction: {en: 'What is true:', ru: 'Верное утверждение:'}
status-proved: {en: proved, ru: доказано}
status-conditional:
  en: checked, given a paper step
  ru: проверено при допущении
status-audited: {en: audited only, ru: только аудит}
status-refuted: {en: refuted, ru: опровергнуто}
proof-whole: {en: The whole proof is machine-checked, ru: Доказательство целиком проверено машиной}
proof-given:
  en: Checked, given
  ru: Проверено при допущении
no-proof: {en: No machine-checked proof here., ru: Машинного доказательства здесь нет.}
paper-proved: {en: The course proves it on paper, ru: В курсе доказано на бумаге}
paper-sketched:
  en: The course only sketches the proof
  ru: В курсе есть лишь набросок доказательства
paper-quoted:
  en: 'The course only quotes it, without proof'
  ru: В курсе приведено без доказательства
verdict-survived: {en: Survived the audit, ru: Выдержало аудит}
verdict-refuted: {en: Refuted by the audit, ru: Опровергнуто аудитом}
tightness: {en: tightness, ru: отношение к оценке}
loose:
  en: The search stayed far from the bound, so it says little about the constant.
  ru: Поиск остался далеко от оценки и о константе говорит мало.
claim: {en: Claim, ru: Утверждение}
status: {en: Status, ru: Статус}
kind: {en: Kind, ru: Вид}
kind-always: {en: on every input, ru: при любых входных данных}
kind-expected: {en: in expectation, ru: в среднем}
kind-probable: {en: with high probability, ru: с большой вероятностью}
kind-lower: {en: lower bound, ru: нижняя оценка}
id: {en: Id, ru: Идентификатор}
permalink: {en: Permanent link, ru: Постоянная ссылка}
rests-on: {en: Rests on, ru: Опирается на}
source: {en: Source, ru: Источник}
stand-alone: {en: Results that stand alone, ru: Самостоятельные результаты}
setting-experts: {en: Experts, ru: Эксперты}
setting-convex: {en: Convex losses, ru: Выпуклые потери}
setting-forecasts: {en: Combining forecasts, ru: Объединение прогнозов}
setting-portfolio: {en: Portfolios, ru: Портфели}
setting-bandits: {en: Bandits, ru: Бандиты}
setting-games: {en: Games, ru: Игры}
setting-batch: {en: Learning from a sample, ru: Обучение по выборке}
setting-boosting: {en: Boosting, ru: Бустинг}
setting-control: {en: Reinforcement learning, ru: Обучение с подкреплением}

# The usual letters, for a claim whose own words leave them out
here: {en: Here, ru: Здесь}
letter-R:
  en: '$R_T$ is the regret: the learner''s total loss less that of the best fixed choice in hindsight'
  ru: '$R_T$ — сожаление, то есть разность суммарных потерь алгоритма и лучшего задним числом постоянного выбора'
letter-T: {en: '$T$ is the number of rounds', ru: '$T$ — число раундов'}
letter-N: {en: '$N$ is the number of experts', ru: '$N$ — число экспертов'}
letter-eta: {en: '$\eta$ is the learning rate', ru: '$\eta$ — темп обучения'}
letter-delta:
  en: '$\delta$ is the chance of failure that we allow'
  ru: '$\delta$ — допустимая вероятность неудачи'
letter-varepsilon:
  en: '$\varepsilon$ is the accuracy that we ask for'
  ru: '$\varepsilon$ — допустимая погрешность'
letter-KL: {en: KL is the Kullback–Leibler divergence, ru: KL — дивергенция Кульбака — Лейблера}
letter-Bin:
  en: Bin is the number of heads in so many tosses of a coin with that bias
  ru: Bin — биномиальная случайная величина с указанными числом бросков и вероятностью успеха

# Remarks inside sources
cite-after: {en: After, ru: по мотивам}
cite-folklore: {en: Folklore, ru: фольклор}
cite-blocks: {en: A corollary of the block bound, ru: следствие блочной оценки}
cite-induction:
  en: An induction on the central binomial coefficient
  ru: индукция по центральному биномиальному коэффициенту
cite-jensen: {en: Jensen's inequality, ru: неравенство Йенсена}
cite-azuma: {en: by Azuma's inequality, ru: через неравенство Азумы}
cite-constants: {en: with the constants of, ru: с константами из}
cite-two-experts: {en: adapted to two experts, ru: в варианте для двух экспертов}

# Witnesses
counterexample: {en: Counterexample, ru: Контрпример}
counterexample-found:
  en: The counterexample that the audit found
  ru: Контрпример, который нашёл аудит
worst-case: {en: The worst case found, ru: Худший найденный случай}
measured-always: {en: Measured, ru: Получилось}
measured-expected: {en: Mean over the runs, ru: Среднее по запускам}
measured-probable: {en: 'Quantile of level $1-\delta$', ru: 'Квантиль уровня $1-\delta$'}
measured-lower: {en: Measured, ru: Получилось}
bound: {en: Stated bound, ru: Заявленная оценка}
statistical:
  en: 'This audit samples: the chance that it refutes a true statement is at most {chance}.'
  ru: 'Этот аудит статистический: верное утверждение он опровергнет с вероятностью не больше {chance}.'
interval:
  en: The violation is confirmed in interval arithmetic.
  ru: Нарушение подтверждено в интервальной арифметике.
report: {en: Full report (JSON), ru: Полный отчёт (JSON)}
repeat: {en: 'To repeat:', ru: 'Повторить:'}
table-size: {en: "a {rows}\_×\_{columns} table", ru: "таблица {rows}\_×\_{columns}"}
shades:
  en: 'Shown is {size}; its rows run from left to right, shaded from {low} (blank) to {high} (solid).'
  ru: 'Показана {size}; её строки идут слева направо, заливка от {low} (пусто) до {high} (сплошная).'
letters: {en: Values, ru: Значения}
input: {en: Set-up, ru: Условия}
every-row: {en: Every row, ru: Все строки}
then: {en: then, ru: затем}
'yes': {en: 'yes', ru: да}
'no': {en: 'no', ru: нет}
data-losses: {en: Losses, ru: Потери}
data-gradients: {en: Gradients, ru: Градиенты}
data-matrix: {en: Matrix, ru: Матрица}
data-sample: {en: Sample, ru: Выборка}
data-seed: {en: Seed, ru: Начальное значение генератора}
data-runs: {en: Runs, ru: Запусков}
data-rounds: {en: Rounds, ru: Раундов}
data-experts: {en: Experts, ru: Экспертов}
data-eta: {en: Learning rate, ru: Темп обучения}
data-prior: {en: 'Prior weights, not normalised', ru: Априорные веса до нормировки}
data-odds: {en: Relative chances, ru: Шансы исходов}
data-outcomes: {en: 'Losses, a row for each outcome', ru: 'Потери, по строке на исход'}
data-values: {en: Possible values, ru: Возможные значения}
data-draws: {en: "Drawn, counting from 0", ru: "Выпали (счёт с нуля)"}
data-hints: {en: Hints, ru: Подсказки}
data-relatives: {en: Price ratios, ru: Отношения цен}
data-ties: {en: Ties go to, ru: При равенстве}
data-learner: {en: Learner, ru: Алгоритм}
data-name: {en: Learner, ru: Алгоритм}
data-row: {en: Row player, ru: Игрок-строка}
data-column: {en: Column player, ru: Игрок-столбец}
data-regulariser: {en: Regulariser, ru: Регуляризатор}
data-domain: {en: Domain, ru: Область}
data-lipschitz: {en: Longest gradient, ru: Граница нормы градиента}
data-strong_convexity: {en: Strong convexity, ru: Сильная выпуклость}
data-start: {en: First point, ru: Начальная точка}
data-comparator: {en: Rival, ru: Эталон}
data-sizes: {en: Group sizes, ru: Размеры групп}
data-mistakes:
  en: 'Groups that each hypothesis gets wrong, marked 1'
  ru: Ошибки гипотез на группах (отмечены единицей)
data-risks: {en: Risk in each group, ru: Риск в каждой группе}
data-zeros: {en: Zeros, ru: Нулей}
data-ones: {en: Ones, ru: Единиц}
data-transitions:
  en: 'Transitions from each state, a row for each action'
  ru: 'Переходы из каждого состояния, по строке на действие'
data-rewards: {en: 'Rewards, a row for each state', ru: 'Награды, по строке на состояние'}
data-discount: {en: Discount, ru: Дисконт}
data-gamma: {en: Discount, ru: Дисконт}
data-policy: {en: 'Policy weights, not normalised', ru: Веса стратегии до нормировки}
data-state: {en: 'State, counting from 0', ru: Состояние (счёт с нуля)}
data-successors:
  en: 'Each state''s successor, counting from 0'
  ru: Куда ведёт каждое состояние (счёт с нуля)
data-features:
  en: Features of the state and of its successor
  ru: Признаки текущего и следующего состояний
data-misses: {en: "Two experts' errors, by round", ru: Ошибки двух экспертов по раундам}
data-crowd: {en: Copies of the second expert, ru: Число копий второго эксперта}
data-repeats: {en: Times that these rounds are played, ru: Сколько раз сыграны эти раунды}
data-errors: {en: Errors of the first table, ru: Ошибки начальной таблицы}
data-first: {en: 'Table $Q$', ru: 'Таблица $Q$'}
data-second: {en: 'Table $Q''$', ru: 'Таблица $Q''$'}
data-directions:
  en: 'Order of each sweep: 1 forwards, −1 backwards'
  ru: 'Порядок в каждом проходе: 1 — прямой, −1 — обратный'
data-plays:
  en: 'Weights in each state, repeated to cover the experts'
  ru: Веса в каждом состоянии (повторяются по числу экспертов)
data-moves: {en: Table of moves between states, ru: Таблица переходов между состояниями}
data-labels: {en: Labels, ru: Метки}
data-wrong: {en: Examples that the hypothesis gets wrong, ru: Ошибок гипотезы на примерах}
data-lead:
  en: 'Half the lead of the right answers, rounded up'
  ru: Половина перевеса верных ответов с округлением вверх
data-offset: {en: 'Difference $a - \alpha$', ru: 'Разность $a - \alpha$'}
data-lines: {en: 'Pairs $(a, b)$', ru: 'Пары $(a, b)$'}
data-curvature: {en: 'Curvature $c$', ru: 'Кривизна $c$'}
data-chance: {en: Chance of the first example, ru: Вероятность первого примера}
data-other: {en: Weights of the other distribution, ru: Веса второго распределения}
data-share: {en: Its share, ru: Его доля}
data-hypotheses:
  en: Equally likely hypotheses that err independently
  ru: Равновероятных гипотез с независимыми ошибками
data-batch-losses:
  en: 'Losses, a row for each example and a column for each hypothesis'
  ru: 'Потери: строки — примеры, столбцы — гипотезы'
data-gibbs-variational-losses: &table {en: Table of losses, ru: Таблица потерь}
data-pac-bayes-change-of-measure-losses: *table
data-online-to-batch-single-run-sample:
  en: 'Outcomes drawn, counting from 0'
  ru: Выпавшие исходы (счёт с нуля)
domain-interval: {en: 'the interval from −{radius} to {radius}', ru: 'отрезок от −{radius} до {radius}'}
domain-box:
  en: 'a box, from −{radius} to {radius} in each coordinate'
  ru: 'куб, от −{radius} до {radius} по каждой координате'
domain-ball: {en: 'a ball of radius {radius}', ru: 'шар радиуса {radius}'}
domain-simplex: {en: the simplex, ru: симплекс}
domain-space: {en: the whole space, ru: всё пространство}
value-l2: {en: half the squared norm, ru: половина квадрата нормы}
value-entropy: {en: negative entropy, ru: отрицательная энтропия}
value-quartic: {en: the fourth power, ru: четвёртая степень}
value-first: {en: the first, ru: выбирается первый}
value-last: {en: the last, ru: выбирается последний}
value-uniform: {en: all equally, ru: вес делится поровну}
value-hedge: {en: Hedge, ru: Hedge}
value-ftl: {en: Follow-the-Leader, ru: следование за лидером}
value-ogd: {en: gradient descent, ru: градиентный спуск}
value-exp3: {en: EXP3, ru: EXP3}
value-exp3-ix: {en: EXP3-IX, ru: EXP3-IX}
value-tsallis-inf: {en: Tsallis-INF, ru: Tsallis-INF}
value-stubborn: {en: always follows the first expert, ru: всегда следует за первым экспертом}
value-machine:
  en: a finite automaton that reads the losses
  ru: 'конечный автомат, читающий потери'
value-cover-on-each-bit:
  en: 'Cover''s algorithm in each block, on one bit of the experts'' indices'
  ru: 'алгоритм Ковера в каждом блоке, по одному биту номера эксперта'
input-lower-deterministic:
  en: The learner picks the expert that the algorithm below likes best.
  ru: 'Каждый раз выбирается эксперт, которому указанный ниже алгоритм даёт наибольший вес.'
input-lower-deterministic-weights: &solved
  en: 'The game of this size is solved exactly, over all learners and adversaries.'
  ru: 'Игра такого размера решена точно, с учётом всех алгоритмов и всех противников.'
input-lower-short-horizon: *solved
input-lower-two-experts-root: *solved
input-lower-fair-coins:
  en: The learner plays every table of zeros and ones.
  ru: Алгоритм играет на всех таблицах из нулей и единиц.
input-sampled-hedge-reused-draw:
  en: 'From the second round on, the expert that was drawn last loses 1. All other losses are 0.'
  ru: 'Начиная со второго раунда эксперт, выбранный в прошлый раз, теряет 1. Остальные потери нулевые.'
input-optimistic-hedge-span: &hints
  en: 'Unless the hints are listed, each is the last round''s losses, and the first is 0.'
  ru: 'Если подсказки не указаны, ими служат потери прошлого раунда, а в первом раунде — нули.'
input-optimistic-hedge-sup-norm: *hints
input-online-to-batch-averaging:
  en: 'The points are those of gradient descent on $[-1,1]$, fitting the sample by least squares. The risk is $1 + \max ((2a-1)x + b) + cx^2$, with the maximum over the pairs.'
  ru: 'Точки даёт градиентный спуск на $[-1,1]$ с квадратичными потерями на выборке. Риск равен $1 + \max ((2a-1)x + b) + cx^2$, где максимум берётся по парам.'
input-online-to-batch-expected:
  en: 'Every possible sample is played, and the value of $R_T$ below is its expectation.'
  ru: 'Перебираются все возможные выборки; в качестве $R_T$ ниже указано ожидаемое сожаление.'
input-pac-realisable:
  en: 'One classifier is perfect. The others form groups of equal risk, and err independently. The worst that fits the sample is chosen.'
  ru: Один классификатор безошибочен. Остальные разбиты на группы с равным риском и ошибаются независимо. Выбирается худший из тех, что не ошибаются на выборке.
input-gibbs-variational:
  en: '$L_i$ is the sum of column $i$, and $\rho$ mixes the Gibbs distribution with another.'
  ru: '$L_i$ — сумма столбца $i$, а $\rho$ — смесь распределения Гиббса и некоторого другого.'
input-pac-bayes-change-of-measure:
  en: '$f_i = \eta(1 - s_i)$, where $s_i$ is the sum of column $i$ and $\eta$ is the learning rate. The distribution $\rho$ mixes the one that gives equality with another.'
  ru: '$f_i = \eta(1 - s_i)$, где $s_i$ — сумма столбца $i$, а $\eta$ — темп обучения. Здесь $\rho$ — смесь распределения, при котором достигается равенство, и некоторого другого.'
input-pac-bayes-kl: &posteriors
  en: 'With a table of losses, the chances are those of its rows, and the worst of several posteriors is taken. Otherwise they are those of a mistake and of a right answer, and the posterior picks the luckiest hypothesis.'
  ru: 'Если дана таблица потерь, шансы относятся к её строкам и берётся худшее из нескольких апостериорных распределений. Иначе это шансы ошибки и верного ответа, а апостериорное распределение сосредоточено на самой удачливой гипотезе.'
input-pac-bayes-mcallester: *posteriors
input-pac-bayes-catoni: *posteriors
input-adaboost-training-error: &weak-learners
  en: 'With groups, the weak hypotheses are given in advance, and one that is worse than chance is reversed; the last group gets one more example if the total is even. With a sample, they are stumps.'
  ru: 'Если даны группы, слабые гипотезы заданы заранее, а гипотеза хуже случайной меняет знак; при чётном числе примеров в последнюю группу добавляется ещё один. Если дана выборка, гипотезы — решающие пни.'
input-adaboost-edges: *weak-learners
input-adaboost-margins: *weak-learners
input-natural-policy-gradient:
  en: 'Unless an MDP is listed, there is one state, where one action pays 1 and the others 0.'
  ru: 'Если процесс не указан, состояние единственно; одно из действий приносит награду 1, остальные — 0.'

# Proofs
proof-statement: {en: Statement, ru: Формулировка}
proof-idea: {en: The idea, ru: Идея}
proof-definitions: {en: Definitions, ru: Обозначения}
proof-steps: {en: Proof, ru: Доказательство}
proof-coq: {en: Rechecked by Coq, ru: Перепроверка в Coq}
proof-sources: {en: Links and source, ru: Связи и исходный текст}
lemmas: {en: Lemmas, ru: Леммы}
suppose: {en: 'Suppose that:', ru: 'Предположим:'}
on-paper:
  en: 'The machine takes the following on trust; it is proved on paper only:'
  ru: 'Вот что доказано только на бумаге и принято машиной на веру:'
then-proof: {en: Then, ru: Тогда}
integers: {en: 'Integers:', ru: 'Целые числа:'}
recursions:
  en: 'Here the functions of the history are built by recursion:'
  ru: 'Функции от истории здесь заданы рекуррентно:'
laws:
  en: 'The sample space is finite, and the kernel has also derived that these are probabilities:'
  ru: 'Вероятностное пространство конечно; ядро также проверило, что эти числа действительно задают распределение вероятностей:'
step-uses: {en: 'Uses:', ru: 'Использовано:'}
coq-replayed: {en: Coq rechecked the proof, ru: Доказательство перепроверено в Coq}
coq-stated:
  en: Coq rechecked it, against an independent statement
  ru: Перепроверено в Coq по независимой формулировке
coq-listed: {en: With an independent statement in Coq, ru: С независимой формулировкой на Coq}
coq-replay:
  en: Coq {version} has replayed every inference of this proof.
  ru: Coq {version} воспроизвёл каждый логический переход этого доказательства.
coq-no-statement:
  en: The statement that it checked was translated by our code from the one above.
  ru: Он проверял приведённую выше формулировку в переводе, который выполнил наш код.
coq-statement:
  en: 'It has also proved the statement below, which was written separately and uses none of our models. To believe this one, you need trust only Coq.'
  ru: 'Он доказал и теорему в следующей формулировке. Она написана отдельно и от наших моделей не зависит: чтобы ей верить, достаточно доверять Coq.'
coq-definitions: {en: Definitions in, ru: Определения из файла}
coq-download: {en: Download the Coq files, ru: Скачать файлы для Coq}
coq-run:
  en: 'They need only coqc. Unpack them, and run:'
  ru: 'Для проверки нужен только coqc. Распакуйте архив и выполните:'
claim-and-audit: {en: The claim and its audit, ru: Утверждение и его аудит}
used-by: {en: Used by, ru: Используется в доказательствах}
proof-file: {en: The proof is in, ru: Доказательство записано в}
formulas-checked:
  en: The kernel accepted the displayed formula of each step; the words are commentary.
  ru: Ядро проверило вынесенную формулу каждого шага; слова лишь поясняют её.
what-is-trusted: {en: What is trusted, ru: Чему мы доверяем}
lines: {en: 'lines: {count}', ru: 'строк: {count}'}
lines-in-all: {en: 'That is {count} lines in all.', ru: 'Всего строк: {count}.'}

# Code that runs in the page
bench-lacks:
  en: "This example cannot run in the page: the browser lacks {packages}."
  ru: "Этот пример нельзя запустить на странице: в браузере нет {packages}."
bench-needs-checkout:
  en: "This example cannot run in the page: it needs a clone of the project."
  ru: "Этот пример нельзя запустить на странице: ему нужен клон репозитория."
bench-no-runtime:
  en: "This copy of the site was built without Python for the browser, so code cannot run in the page."
  ru: "Эта копия сайта собрана без Python для браузера, поэтому запустить код на странице нельзя."
bench-continues:
  en: "This continues the code above. Copying or editing it brings along the lines that it needs."
  ru: "Это продолжение кода выше. При копировании и правке недостающие строки добавятся автоматически."
bench-offline:
  en: "To mark an answer in a clone of the project:"
  ru: "Проверить ответ в клоне репозитория:"
bench-needs-scripts:
  en: "The playground needs JavaScript."
  ru: "Для песочницы нужен JavaScript."
