// Every screen and dialog outside the coach, reached as a player reaches it, in either language of the page.
// Each part takes a `Tour`, and calls `see` at each state that is worth checking.

import { mosaico } from "./mosaico.js";
import { expect, open, rack, send, storeMatch, tile } from "./racks.js";
import { CASA, moves as listedMoves, solverAt, storeResignedGame } from "./study.js";

/** Accepted in Palpite, and none is a secret on the tests' day. */
const GUESSES = ["falar", "termo", "pisca", "mundo", "jogos", "vozes", "linha", "queda", "bruxa"];
const NAMES = ["Maria Aparecida Lima", "WWWWWWWWWWWWWWWWWWWW"];

export class Tour {
  constructor(page, language, see) {
    Object.assign(this, { page, language, see });
  }

  /** The words stay Portuguese, so that the same moves serve both languages. */
  async open(route) {
    if (this.page.url().startsWith("http")) return void (await this.page.goto(`./?lang=${this.language}${route}`));
    await this.page.addInitScript(() => localStorage.setItem("pecinhas:set:words", "pt"));
    await open(this.page, `?lang=${this.language}${route}`);
  }

  /** Finds something by its name in both languages, such as `Dica|Hint`. */
  find(role, names) {
    return this.page.getByRole(role, { name: new RegExp(`^(${names})`) }).first();
  }

  press(names) {
    return this.find("button", names).click();
  }

  async seeWith(locator, name) {
    await expect(locator).toBeVisible();
    await this.see(name);
  }

  async guess(words) {
    await expect(this.find("group", "Tabuleiro|Board")).toBeVisible();
    for (const word of words) {
      const revealed = this.page.getByLabel(/^., /);
      const before = await revealed.count();
      await this.page.keyboard.type(word);
      await this.page.keyboard.press("Enter");
      await expect(revealed).not.toHaveCount(before);
    }
  }
}

async function pages(tour) {
  const headings = {
    "#/": "Pecinhas",
    "#/regras": "Como jogar|How to play",
    "#/creditos": "Créditos|Credits",
    "#/nada": "Página não|Page not",
    "#/ajustes": "Ajustes|Settings",
  };
  for (const [route, heading] of Object.entries(headings)) {
    await tour.open(route);
    await tour.seeWith(tour.find("heading", heading), route.slice(2) || "home");
  }
  await tour.press("Apagar tudo|Erase everything");
  await tour.seeWith(tour.page.getByRole("dialog"), "erase dialog");
}

async function palpite(tour) {
  await tour.open("#/palpite");
  await tour.see("new board");
  await tour.guess(GUESSES.slice(0, 3));
  await tour.page.keyboard.type("tr");
  await tour.page.keyboard.press("Enter");
  await tour.see("refused guess");
  await tour.guess(["oca"]);
  await tour.seeWith(tour.find("button", "Compartilhar|Share"), "won board");

  await tour.open("#/palpite/regras");
  await tour.seeWith(tour.find("link", "Bora jogar|Let's play"), "Palpite's rules");
  await tour.open("#/palpite/arquivo");
  await tour.seeWith(tour.find("button", "Mês anterior|Previous month"), "archive");
  await tour.open("#/palpite/estatisticas");
  await tour.seeWith(tour.page.getByRole("table"), "statistics");
  await tour.open("#/");
  await tour.seeWith(tour.find("heading", "Pecinhas"), "home after playing");
}

const severalBoards = (name, guesses) => async (tour) => {
  await tour.open(`#/palpite/${name}`);
  await tour.guess(GUESSES.slice(0, 3));
  await tour.see(name);
  await tour.guess(GUESSES.slice(3, guesses));
  await tour.seeWith(tour.find("button", "Compartilhar|Share"), `lost ${name}`);
};

async function freeAndFriend(tour) {
  await tour.open("#/palpite/livre");
  await tour.find("combobox", "Tamanho|Length").selectOption({ index: 4 });
  await tour.see("free play");
  await tour.guess(["corremos"]);
  await tour.press("Desistir|Give up");
  await tour.seeWith(tour.page.getByRole("dialog"), "asking before giving up");
  await tour.press("Ver a resposta|Show the answer");
  await tour.seeWith(tour.find("button", "Jogar de novo|Play again"), "free play given up");

  await tour.open("#/palpite/amigo");
  await tour.find("textbox", "Palavra secreta|Secret word").fill("desenvolvimento");
  await tour.press("Criar link|Make a link");
  const challenge = new URL(await tour.find("textbox", "Link").inputValue()).hash;
  await tour.see("secret and link");
  await tour.press("Esconder|Hide");
  await tour.guess(["responsabilizar"]);
  await tour.see("longest secret");

  await tour.open(challenge);
  await expect(tour.page.getByLabel(/^., /)).toHaveCount(0);
  await tour.guess(["responsabilizar", "desenvolvimento"]);
  await tour.press("Copiar|Copy");
  await tour.seeWith(tour.find("button", "Copiado|Copied"), "challenge won");
  await tour.open((await tour.page.evaluate(() => navigator.clipboard.readText())).match(/#\/.*/)[0]);
  await tour.page.getByText(/Mostrar as palavras|Show the words/).click();
  await tour.see("friend's result");
  await tour.open("#/palpite/desafio/x");
  await tour.seeWith(tour.page.getByRole("alert"), "damaged challenge");
}

async function monta(tour) {
  const { page } = tour;
  await tour.open("#/monta");
  await tour.seeWith(rack(page), "new rack");
  for (const word of ["vida", "balde", "cabide", "ideal"]) await send(page, word);
  await tour.press("Dica|Hint");
  await tour.press("Dica|Hint");
  await page.keyboard.type("declivz");
  await tour.see("rack under way");
  await tour.press("Parar|Stop");
  await tour.seeWith(page.getByRole("dialog"), "question before stopping");
  await tour.press("Continuar|Keep");
  await page.keyboard.press("Escape");
  await send(page, "declive");
  await tour.seeWith(tour.find("button", "Compartilhar|Share"), "rack won");

  await tour.open("#/monta/livre");
  await expect(tour.find("button", "Compartilhar|Share")).toBeHidden();
  await tour.press("Parar|Stop");
  await tour.press("Parar e ver|Stop and see");
  await tour.seeWith(tour.find("button", "Compartilhar|Share"), "free rack put down");
  await tour.open("#/monta/regras");
  await tour.seeWith(tour.find("link", "Bora jogar|Let's play"), "racks' rules");
  await tour.open("#/monta/arquivo");
  await tour.seeWith(tour.find("button", "Mês anterior|Previous month"), "racks' archive");
  await tour.open("#/monta/estatisticas");
  await tour.seeWith(page.getByRole("table"), "racks' statistics");
}

async function finder(tour) {
  const { page } = tour;
  await tour.open("#/monta/resolver?letras=yibttaaa");
  await page.getByText(/as 70 palavras|list's 70 words/).click();
  await tour.seeWith(tour.find("button", "Buscar no|Search the"), "finder without a word");
  await tour.open("#/monta/resolver?lista=en&bonus=2&curingas=1&mesa=i_t&letras=ninernatonalizequxs%3F");
  await tour.seeWith(page.getByRole("listitem").first(), "finder with a dictionary");
  await tour.open("#/monta/resolver?lista=en&letras=shit");
  await tour.seeWith(tour.find("button", "Mostrar palavra|Show offensive"), "finder with a mask");
  await tour.find("radio", "Minha|My own").check();
  await tour.find("textbox", "Cole|Paste").fill("this\nr2d2");
  await tour.press("Usar esta|Use this");
  await tour.seeWith(page.getByRole("alert"), "finder with an own list");
}

async function solverAndReview(tour) {
  const { page } = tour;
  const review = await storeResignedGame(page);
  await tour.open(solverAt(`${CASA} ATMOLI?`));
  await listedMoves(page).first().waitFor();
  await tour.see("solver's moves");
  await tour.press("Suas peças|Your tiles");
  await tour.see("solver's keys");
  await tour.press("Casas, valores|Squares, values");
  await tour.see("solver's rules");
  await tour.press("Colar ou|Paste or");
  await tour.seeWith(page.getByRole("dialog"), "solver's position");

  await tour.open("#/mosaico/revisao");
  await tour.seeWith(tour.find("heading", "Rever uma|Review a"), "review without a file");
  await tour.open(review);
  await tour.find("button", ".*(em vez de|instead of) SOL").waitFor();
  await tour.see("review's summary");
  await tour.press(".*(em vez de|instead of) SOL");
  await tour.seeWith(page.getByRole("slider"), "review's step");
}

async function passEveryRound(tour) {
  for (let round = 1; round <= 5; round++) {
    await tour.press("Passar|Pass");
    await tour.press("Passar a vez|Pass the turn");
    await tour.press("Próxima|Next|Ver o resultado|See the result|Chamar|Invite");
  }
}

async function duelo(tour) {
  const { page } = tour;
  await tour.open("#/duelo");
  await tour.find("textbox", "Jogador 1|Player 1").fill("inconstitucionalissimamente");
  await tour.find("textbox", "Jogador 2|Player 2").fill("science");
  await tour.see("quick duel");
  await tour.open("#/duelo/regras");
  await tour.seeWith(tour.find("heading", "Quem faz|Who scores"), "Duelo's rules");
  await tour.open("#/duelo/hoje");
  await tour.seeWith(rack(page), "daily match");
  await passEveryRound(tour);
  await tour.seeWith(tour.find("button", "Compartilhar|Share"), "daily match lost");
  await tour.open("#/duelo/partida/x");
  await tour.seeWith(page.getByRole("alert"), "setup after a damaged link");
  await tour.find("radio", "A dois|Two players").check();
  await tour.see("setup for one device");

  const moves = "casa casal casa casa/cor - - vaso";
  const match = await storeMatch(page, { opponent: "local", clock: 60, names: NAMES, moves, racks: "coracas? casaltem casadinu casapovr coracas?" });
  await page.reload();
  await tour.open(match);
  await tour.press("Ver minhas|Show my");
  await page.keyboard.type("cora");
  await tour.seeWith(page.getByRole("timer"), "turn");
  await tile(page, "(Curinga|Blank)").click();
  await tour.seeWith(page.getByRole("dialog"), "blank dialog");
  await page.getByRole("dialog").getByRole("button", { name: "L", exact: true }).click();
  await tour.press("Enviar|Enter");
  await tour.seeWith(tour.find("button", "Ver minhas|Show my"), "hand-over");
  await tour.press("Ver minhas|Show my");
  await send(page, "carrocas");
  await tour.seeWith(tour.find("button", "Ver o resultado|See the result"), "reveal");
  await tour.press("Ver o resultado|See the result");
  await tour.seeWith(tour.find("button", "Revanche|Rematch"), "match over");
  await tour.open("#/duelo/historico");
  await tour.seeWith(page.getByRole("listitem"), "history");
}

async function dueloByLink(tour) {
  const { page } = tour;
  await tour.open("#/duelo/partida");
  await tour.find("radio", "Por link|By link").check();
  await tour.find("textbox", "Seu nome|Your name").fill(NAMES[1]);
  await tour.see("setup for a link");
  await tour.press("Começar|Start");
  await passEveryRound(tour);
  const sent = new URL(await tour.find("textbox", "Link").inputValue()).hash;
  await tour.see("link to send");
  await tour.press("Nova partida|New match");
  await tour.seeWith(page.getByRole("dialog"), "question about an unsent link");

  await page.evaluate(() => localStorage.clear());
  await tour.open(sent);
  await tour.seeWith(tour.find("textbox", "Seu nome|Your name"), "invitation");
}

async function turma(tour) {
  const { page } = tour;
  await tour.open("#/palpite/dupla");
  await tour.guess(GUESSES.slice(0, 7));
  await tour.press("Mandar meu dia|Send my day");
  await tour.find("textbox", "Seu nome|Your name").fill(NAMES[1]);
  await tour.press("Copiar o meu dia|Copy my day");
  await tour.seeWith(tour.find("button", "Copiado|Copied"), "the day's message");
  const sent = (await page.evaluate(() => navigator.clipboard.readText())).match(/#\/.*/)[0];

  // Under another id, her own link is a stranger's.
  await page.evaluate(() => localStorage.removeItem("pecinhas:set:turma-id"));
  await tour.open(sent);
  await tour.seeWith(tour.find("button", "Pôr na turma|Add to my"), "a stranger's link");
  await tour.press("Pôr na turma|Add to my");
  await tour.seeWith(tour.find("button", "Ver as jogadas|See W"), "the day's table");
  await tour.press("Ver as jogadas|See W");
  await tour.seeWith(page.getByRole("dialog").getByRole("definition").nth(1), "two games side by side");
  await tour.press("Fechar|Close");
  await tour.find("radio", "Semana|Week").check();
  await tour.see("the week's ranking");
  await tour.press("WWW");
  await tour.seeWith(page.getByRole("dialog"), "a person");
  await tour.open("#/ajustes");
  await tour.press("Trazer sequência|Bring a streak");
  await tour.seeWith(tour.find("textbox", "Digite|Type"), "bringing a streak");
}

export const PARTS = {
  "the family table": turma,
  "the pages": pages,
  "daily Palpite": palpite,
  "Palpite on two boards": severalBoards("dupla", 7),
  "Palpite on four boards": severalBoards("quadra", 9),
  "free and friends' Palpite": freeAndFriend,
  "Monta Palavras": monta,
  "the finder": finder,
  "Mosaico's solver and review": solverAndReview,
  Duelo: duelo,
  "Duelo by link": dueloByLink,
  Mosaico: mosaico,
};

/** Ends every animation, because colours and places are wrong halfway through. */
export const settled = (page) =>
  page.evaluate(async () => {
    await new Promise(requestAnimationFrame);
    document.getAnimations().forEach((motion) => motion.effect.getComputedTiming().endTime < Infinity && motion.finish());
  });
